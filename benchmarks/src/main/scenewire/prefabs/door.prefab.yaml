components: {dev.scenewire.benchmarks.write.Door: }
