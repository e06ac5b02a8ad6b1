components: {Avatar: }
