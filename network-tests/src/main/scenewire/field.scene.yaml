objects:
  Dummy: {components: {Dummy: {}}}
  Post:
    components: {Pouch: {}}
    children:
      Usher: {components: {Usher: {place: field}}}
globals: [Dummy, Post/Usher, {object: Post, name: post}]
factories: [pouch, duelist]
