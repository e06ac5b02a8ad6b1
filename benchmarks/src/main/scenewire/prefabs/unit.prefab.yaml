components: {dev.scenewire.benchmarks.action.Unit: }
