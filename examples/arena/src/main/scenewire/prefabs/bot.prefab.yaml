components:
  Bot: {home: {x: 10, y: 10}, speed: 12, taste: nearest}
