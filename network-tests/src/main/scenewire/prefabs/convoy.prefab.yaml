components:
  Convoy: {}
children:
  Front: {components: {Teller: {}}}
  Rear:
    components: {Teller: {gold: 2}}
    children:
      Crate: {components: {Teller: {}}}
