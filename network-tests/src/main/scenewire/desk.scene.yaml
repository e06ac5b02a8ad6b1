objects:
  First: {components: {Typist: {}}}
  Second: {components: {Typist: {}}}
