# A coin that is worth more, and is gone sooner.
prefab: coin
components:
  Coin:
    value: 5
    lifetime: {seconds: 0.9}
