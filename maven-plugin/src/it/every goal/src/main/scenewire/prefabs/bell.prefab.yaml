components:
  Bell: {rings: 2}
