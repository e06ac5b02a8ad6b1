components: {Actors.Scenery: }
