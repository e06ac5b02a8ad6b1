components: {Actors.Walker: }
