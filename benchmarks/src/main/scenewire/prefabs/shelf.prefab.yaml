children:
  A: {prefab: prop}
  B: {prefab: prop}
  C: {prefab: prop}
  D: {prefab: prop}
  E: {prefab: prop}
  F: {prefab: prop}
  G: {prefab: prop}
  H: {prefab: prop}
  I: {prefab: prop}
  J: {prefab: prop}
