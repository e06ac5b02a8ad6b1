objects:
  Town: {components: {Town: }}
globals: [Town]
factories: [crate, critter, avatar]
