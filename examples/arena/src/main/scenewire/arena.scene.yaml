# yaml-language-server: $schema=../../../../../schemas/scene.schema.json
objects:
  Referee:
    components:
      Referee:
        rounds: 3
        roundTimer: {seconds: 2}       # values for this field's own pooled Timer
  Field:
    components:
      Field:
        size: 20
        seed: 7
        gemChance: 0.15
        dropTimer: {seconds: 0.1}
  Bots:
    children:
      Magpie:
        prefab: bot
        components:
          Bot: {home: {x: 0, y: 0}, taste: richest}
      Rabbit:
        prefab: bot
        components:
          Bot:
            home: {x: 20, y: 0}
            speed: 9
            dash: {boost: 4, cooldown: {seconds: 0.4}}   # reaches into the Dash's own Timer
      Tortoise:
        prefab: bot
        components:
          Bot: {home: {x: 10, y: 20}, speed: 11}
  Hud:
    children:
      Score:
        components:
          Scoreboard:
            title: scores.final        # a key of the language files
            bots: [Bots/Magpie, Bots/Rabbit, Bots/Tortoise]

groups:
  Pickups: {inName: true}
  Rare: {parent: Pickups}

globals:
  - Field                              # root().field()
  - Referee                            # root().referee()
  - Hud/Score                          # root().scoreboard()

pools: [timer, dash]

factories:
  - {prefab: bot}                      # root().spawnBot(parent, owner, setup), for each client
  - {prefab: coin, group: Pickups}     # root().spawnPickupsCoin(...)
  - {prefab: gem, group: Rare}         # root().spawnPickupsRareGem(...)
