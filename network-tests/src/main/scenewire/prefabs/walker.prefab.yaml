components:
  Walker: {}
