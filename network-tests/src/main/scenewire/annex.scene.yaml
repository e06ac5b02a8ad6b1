objects:
  Statue: {components: {Pouch: {}}}
