objects:
  Diary: {components: {Diary: {}}}
  Hero:
    components:
      Hero: {health: 80, pouch: {}}
    children:
      Shadow: {components: {Pouch: {}}}
  Knight: {components: {Knight: {}}}
  Samples: {components: {Samples: {}}}
  Wide: {components: {Wide: {}}}
  Statue: {components: {Pouch: {}}}
  Runner: {components: {Runner: {}}}
globals:
  - Diary
  - Hero
  - Knight
  - Samples
  - Wide
  - Runner
  - {object: Statue, name: statue}
pools: [pouch]
factories:
  - {prefab: hero}
  - {prefab: pouch}
