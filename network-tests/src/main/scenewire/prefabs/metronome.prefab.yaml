components: {Metronome: {}}
