package: dev.scenewire.benchmarks
scenes: [call, town]
