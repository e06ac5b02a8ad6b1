components: {Mover: }
