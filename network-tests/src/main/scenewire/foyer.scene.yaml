objects:
  Usher: {components: {Usher: {place: foyer}}}
  Bench: {components: {Pouch: {}}}
globals: [Usher, {object: Bench, name: bench}]
factories: [team, walker]
