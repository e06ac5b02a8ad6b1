components:
  Settler: {}
