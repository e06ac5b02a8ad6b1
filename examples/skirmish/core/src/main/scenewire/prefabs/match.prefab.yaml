components:
  Match: {blue: Blue, red: Red}
  Admission:
children:
  Blue: {components: {Team: {side: blue}}}
  Red: {components: {Team: {side: red}}}
