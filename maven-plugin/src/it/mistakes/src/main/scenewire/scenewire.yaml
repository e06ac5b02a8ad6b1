package: game
scenes: [town]
