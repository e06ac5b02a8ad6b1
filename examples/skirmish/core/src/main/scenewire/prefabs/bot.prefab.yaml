components:
  Fighter:
  Bot: {fighter: ., turnSpeed: 3.5, aimError: 0.2}
