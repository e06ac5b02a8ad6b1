# yaml-language-server: $schema=schemas/scene.schema.json
objects:
  Lobby:
    components:
      Lobby: {}
globals: [Lobby]    # root().lobby()
factories: [hero]   # root().spawnHero(parent, owner, setup)
