components: {Pieces.Cart: }
