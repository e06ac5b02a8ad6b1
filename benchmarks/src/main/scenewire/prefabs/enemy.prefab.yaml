components:
  Parts.Enemy: {health: ., gun: Gun}
  Parts.Health: {points: 80}
children:
  Gun: {components: {Parts.Gun: {range: 12.5}}}
