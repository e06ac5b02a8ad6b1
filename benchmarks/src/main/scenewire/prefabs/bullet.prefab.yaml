components: {Parts.Bullet: {speed: 300, damage: 7}}
