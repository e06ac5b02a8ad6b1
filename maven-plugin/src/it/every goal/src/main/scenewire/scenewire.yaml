package: game
scenes: [town]
main: Main
