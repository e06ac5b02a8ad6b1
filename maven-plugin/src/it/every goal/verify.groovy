def log = new File(basedir, 'build.log').getText('UTF-8')
assert log.contains('"game.Bell": 1')
assert log.contains('rang 3 times for [first, second]')
// Each of the four invocations warns once, though most run several passes.
assert log.count('warning: the @WirePool field Tower.spare stays empty') == 4
// The weaver's warnings come from the goals that compile.
assert log.count('Bell.java:18: warning: onSimulate changes Bell.swing') == 3
