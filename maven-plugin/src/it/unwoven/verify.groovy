def log = new File(basedir, 'build.log').getText('UTF-8')
assert log.count('The tests are not woven') == 1
assert log.count('game.Trap writes Hero.health at Trap.java:5 unwoven') == 2
