package: dev.scenewire.benchmarks
scenes: [bench, call, town, rink, colony, level]
