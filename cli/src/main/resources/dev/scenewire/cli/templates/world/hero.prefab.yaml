# yaml-language-server: $schema=../schemas/prefab.schema.json
components:
  Hero: {speed: 200, maxX: 300, maxY: 220}
