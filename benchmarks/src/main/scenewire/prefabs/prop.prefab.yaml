components: {Prop: }
