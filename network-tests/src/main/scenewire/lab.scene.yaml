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
globals:
  - Diary
  - Hero
  - Knight
  - Samples
  - Wide
  - {object: Statue, name: statue}
pools: [pouch]
factories:
  - {prefab: hero}
  - {prefab: pouch}
