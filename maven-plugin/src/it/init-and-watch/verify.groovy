def log = new File(basedir, 'build.log').getText('UTF-8')
assert log.contains("run 'mvn scenewire:init'")
assert log.contains('there is no class to run') && log.contains('or pass -Dscenewire.main')

def mvn = new File(System.getProperty('maven.home'), 'bin/mvn').path
def watch = new ProcessBuilder(mvn, '-B', '--offline', '-s', "$basedir/../interpolated-settings.xml".toString(),
        "-Dmaven.repo.local=$localRepositoryPath".toString(), 'scenewire:watch')
        .directory(basedir).redirectErrorStream(true).start()
// A watch that misses a change would otherwise hold the build up for ever.
new Timer(true).runAfter(120_000) { watch.destroyForcibly() }
def lines = watch.inputReader()
def nextBuild = {
    def text = ''
    while (!text.contains('Watching for changes')) {
        def line = lines.readLine()
        assert line != null : text
        text += line + '\n'
    }
    text
}
def scene = new File(basedir, 'src/main/scenewire/main.scene.yaml')
try {
    assert nextBuild().contains('Up to date')
    scene.text = 'objects: {Tower: {components: {Bel: }}}'
    assert nextBuild().contains("did you mean 'Bell'?")
    scene.text = 'objects: {Tower: {components: {Bell: }}}\nglobals: [Tower]'
    assert nextBuild().contains('Up to date')
    assert new File(basedir, 'target/generated-sources/scenewire/game/MainRoot.java').text.contains('Bell bell()')
    assert new File(basedir, 'target/classes/game/MainRoot.scenewire').text.contains('Tower')
    scene.text = 'objects: {Tower: {components: {Bell: }}}'
    assert nextBuild().contains("run 'mvn scenewire:generate -Dscenewire.accept'")
} finally {
    watch.destroyForcibly()
}
