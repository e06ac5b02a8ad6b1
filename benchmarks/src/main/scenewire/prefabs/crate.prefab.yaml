components: {Crate: }
