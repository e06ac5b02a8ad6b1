components:
  Cart: {}
