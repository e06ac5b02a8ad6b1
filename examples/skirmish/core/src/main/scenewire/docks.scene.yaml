# yaml-language-server: $schema=../../../../../../schemas/scene.schema.json
objects:
  Arena:
    prefab: arena
    components:
      Arena:
        name: Docks
        starts: [[60, 500], [900, 60], [60, 60], [900, 500], [380, 500], [580, 60], [60, 280], [900, 280]]
  Walls:
    children:
      Northwest pier: {components: {Wall: {left: 200, bottom: 380, right: 230, top: 550}}}
      Northeast pier: {components: {Wall: {left: 560, bottom: 420, right: 590, top: 550}}}
      Southwest pier: {components: {Wall: {left: 370, bottom: 10, right: 400, top: 140}}}
      Southeast pier: {components: {Wall: {left: 730, bottom: 10, right: 760, top: 180}}}
      West container: {components: {Wall: {left: 140, bottom: 160, right: 280, top: 220}}}
      East container: {components: {Wall: {left: 680, bottom: 340, right: 820, top: 400}}}
      West crate: {components: {Wall: {left: 360, bottom: 290, right: 410, top: 340}}}
      East crate: {components: {Wall: {left: 550, bottom: 220, right: 600, top: 270}}}

globals: [Arena, Arena/Referee, Arena/Shop]

factories: [fighter, bot, rocket]
