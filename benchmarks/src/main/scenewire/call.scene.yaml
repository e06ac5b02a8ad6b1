objects:
  Terminal: {components: {Terminal: }}
  Counter: {components: {Counter: }}
globals: [Terminal, Counter]
