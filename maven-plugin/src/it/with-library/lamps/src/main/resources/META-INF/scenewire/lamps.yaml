factories: [floodlight]
