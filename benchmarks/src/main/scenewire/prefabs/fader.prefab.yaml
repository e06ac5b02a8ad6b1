components: {Actors.Fader: }
