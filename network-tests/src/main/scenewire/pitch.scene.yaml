objects:
  Pitch: {components: {ball.Pitch: {}}}
  Ball: {components: {ball.Ball: {}}}
globals: [Pitch, Ball]
factories: [pusher]
