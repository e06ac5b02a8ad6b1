components: {Parts.Pickup: {item: medkit, rare: true}}
