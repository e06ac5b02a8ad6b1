objects:
  Tower: {components: {Bell: {ring: 1}}}
globals: [Towr]
