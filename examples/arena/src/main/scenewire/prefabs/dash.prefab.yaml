components:
  Dash:
    boost: 2
    burst: {seconds: 0.15}
    cooldown: {seconds: 0.8}
