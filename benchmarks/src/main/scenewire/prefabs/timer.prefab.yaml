components: {Actors.Timer: }
