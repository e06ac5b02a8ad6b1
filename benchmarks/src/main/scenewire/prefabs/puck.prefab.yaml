components: {dev.scenewire.benchmarks.predict.Puck: }
