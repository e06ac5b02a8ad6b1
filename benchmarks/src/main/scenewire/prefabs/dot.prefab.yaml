components: {Dots.Local: }
