components:
  Duelist: {}
