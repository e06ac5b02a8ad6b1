components:
  Teller: {}
