package: dev.scenewire.benchmarks
scenes: [town]
