components:
  Hero: {health: 50}
children:
  Shadow: {components: {Pouch: {}}}
