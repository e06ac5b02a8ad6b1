components: {Pieces.Shell: }
