components:
  Rocket:
