components:
  Hero: {health: 50}
  Runner: {}
  Pack: {}
children:
  Shadow: {components: {Pouch: {}}}
