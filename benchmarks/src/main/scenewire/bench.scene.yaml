factories: [scenery, walker, spinner, fader, mover]
