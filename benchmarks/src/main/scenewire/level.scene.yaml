objects:
  A: {prefab: room}
  B: {prefab: room}
  C: {prefab: room}
  D: {prefab: room}
  E: {prefab: room}
  F: {prefab: room}
  G: {prefab: room}
  H: {prefab: room}
  I: {prefab: room}
  J: {prefab: room}
