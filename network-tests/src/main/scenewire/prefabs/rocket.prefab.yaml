components:
  Rocket: {}
