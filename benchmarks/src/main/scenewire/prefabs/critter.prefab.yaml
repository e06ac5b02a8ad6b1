components: {Critter: }
