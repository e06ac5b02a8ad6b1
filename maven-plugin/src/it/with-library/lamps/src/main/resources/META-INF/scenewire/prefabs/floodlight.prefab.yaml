components: {Lamp: {watts: 500}}
