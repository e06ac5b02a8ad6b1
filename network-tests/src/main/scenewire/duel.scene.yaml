objects:
  Puck: {components: {Puck: {}}}
  Dummy: {components: {Dummy: {}}}
globals: [Puck, Dummy]
factories: [duelist, rocket, bullet, cart]
