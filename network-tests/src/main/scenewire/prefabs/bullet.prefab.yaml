components:
  Bullet: {}
