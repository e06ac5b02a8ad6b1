package: lab
scenes: [lab, annex]
