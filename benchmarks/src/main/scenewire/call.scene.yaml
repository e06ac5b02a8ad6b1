objects:
  Terminal: {components: {Terminal: }}
globals: [Terminal]
