objects:
  Vault:
    components:
      Strongroom:
        clock: {seconds: 30}
  Hall:
    components: {Teller: {}}
    children:
      Desk:
        components: {Teller: {gold: 7}}
        children:
          Drawer: {components: {Teller: {}}}
      Lamp: {active: false}
  Porch: {components: {Teller: {}}}
globals: [Vault]
factories: [teller, convoy]
