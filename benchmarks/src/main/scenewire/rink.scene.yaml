objects: {}
factories: [puck, target]
