components:
  ball.Pusher: {}
