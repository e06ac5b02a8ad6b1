# yaml-language-server: $schema=../../../../../../schemas/scene.schema.json
# The lobby. Every world hosts or joins through this scene's root, whichever map is being played.
objects:
  Lobby:
    components:
      Lobby:
        check: {seconds: .inf}

globals: [Lobby]

factories: [match]
