components:
  Match: {teams: [Blue, Red]}
  Admission:
children:
  Blue: {components: {Team: {side: blue}}}
  Red: {components: {Team: {side: red}}}
