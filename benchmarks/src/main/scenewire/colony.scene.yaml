objects: {}
factories: [settler]
