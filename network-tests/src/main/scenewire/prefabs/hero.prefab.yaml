components:
  Hero: {health: 50}
  Runner: {}
children:
  Shadow: {components: {Pouch: {}}}
