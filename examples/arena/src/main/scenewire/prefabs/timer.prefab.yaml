components:
  Timer: {seconds: 1}
