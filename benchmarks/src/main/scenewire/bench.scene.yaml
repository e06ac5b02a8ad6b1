objects:
  Ledger: {components: {Ledger: }}
globals: [Ledger]
factories: [runner, door, walker, spinner, timer, bullet, pickup, enemy, soldier, shell, cart, unit, dot, mote]
