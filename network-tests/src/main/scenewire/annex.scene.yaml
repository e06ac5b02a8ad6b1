objects:
  Statue: {components: {Pouch: {}}}
factories: [ticker, metronome]
