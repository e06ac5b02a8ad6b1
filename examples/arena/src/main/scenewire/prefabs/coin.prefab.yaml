components:
  Coin:
    value: 1
    lifetime: {seconds: 1.5}
