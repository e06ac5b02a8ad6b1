components: {Actors.Spinner: }
