objects:
  Tower: {components: {Tower: }}
globals: [Tower]
pools: [bell]
