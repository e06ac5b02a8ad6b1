factories: [scenery, walker, spinner, fader]
