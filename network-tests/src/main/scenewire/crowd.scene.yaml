objects:
  Crowd: {components: {Crowd: {}}}
