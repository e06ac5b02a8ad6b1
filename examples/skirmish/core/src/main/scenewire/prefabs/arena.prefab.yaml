# What every map has. Positions are in pixels from the bottom left corner.
components:
  Arena: {width: 960, height: 560}
children:
  Spawner: {components: {Spawner: {}}}
  Referee: {components: {Referee: {}}}
  Shop: {components: {Shop: {}}}
  North: {components: {Wall: {left: 0, bottom: 548, right: 960, top: 560}}}
  South: {components: {Wall: {left: 0, bottom: 0, right: 960, top: 12}}}
  West: {components: {Wall: {left: 0, bottom: 0, right: 12, top: 560}}}
  East: {components: {Wall: {left: 948, bottom: 0, right: 960, top: 560}}}
