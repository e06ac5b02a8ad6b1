objects:
  Hero: {components: {Hero: }}
