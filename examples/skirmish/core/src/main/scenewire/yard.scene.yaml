# yaml-language-server: $schema=../../../../../../schemas/scene.schema.json
objects:
  Arena:
    prefab: arena
    components:
      Arena:
        name: Yard
        starts: [[60, 60], [900, 500], [60, 500], [900, 60], [480, 60], [480, 500], [60, 280], [900, 280]]
  Walls:
    children:
      Middle: {components: {Wall: {left: 440, bottom: 240, right: 520, top: 320}}}
      North screen: {components: {Wall: {left: 400, bottom: 420, right: 560, top: 440}}}
      South screen: {components: {Wall: {left: 400, bottom: 120, right: 560, top: 140}}}
      West screen: {components: {Wall: {left: 140, bottom: 200, right: 160, top: 360}}}
      East screen: {components: {Wall: {left: 800, bottom: 200, right: 820, top: 360}}}
      Northwest crate: {components: {Wall: {left: 240, bottom: 380, right: 300, top: 440}}}
      Northeast crate: {components: {Wall: {left: 660, bottom: 380, right: 700, top: 420}}}
      Southwest crate: {components: {Wall: {left: 260, bottom: 140, right: 300, top: 180}}}
      Southeast crate: {components: {Wall: {left: 660, bottom: 120, right: 720, top: 180}}}

globals: [Arena, Arena/Referee, Arena/Shop]

factories: [fighter, bot, rocket]
