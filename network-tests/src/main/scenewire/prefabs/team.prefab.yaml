components:
  Team: {}
children:
  Purse: {components: {Pouch: {}}}
