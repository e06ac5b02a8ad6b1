components: {Dots.Shared: }
