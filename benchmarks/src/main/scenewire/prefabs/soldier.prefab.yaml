components: {Pieces.Soldier: }
