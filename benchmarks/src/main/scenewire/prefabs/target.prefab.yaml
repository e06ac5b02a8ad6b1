components: {dev.scenewire.benchmarks.predict.Target: }
