objects:
  Corner: {components: {Lamp: {watts: 60}}}
