package: dev.scenewire.benchmarks
scenes: [bench, town]
