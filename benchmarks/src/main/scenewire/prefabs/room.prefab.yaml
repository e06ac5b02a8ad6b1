children:
  A: {prefab: shelf}
  B: {prefab: shelf}
  C: {prefab: shelf}
  D: {prefab: shelf}
  E: {prefab: shelf}
  F: {prefab: shelf}
  G: {prefab: shelf}
  H: {prefab: shelf}
  I: {prefab: shelf}
  J: {prefab: shelf}
