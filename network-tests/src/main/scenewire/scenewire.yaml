package: lab
scenes: [lab, annex, match, duel, pitch, desk, vault, foyer, field, crowd]
