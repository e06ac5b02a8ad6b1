components:
  Bot: {speed: 12, taste: nearest}
