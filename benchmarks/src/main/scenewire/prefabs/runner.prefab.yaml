components: {dev.scenewire.benchmarks.write.Runner: }
