components:
  Fighter:
