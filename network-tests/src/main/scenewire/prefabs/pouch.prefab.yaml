components:
  Pouch: {}
