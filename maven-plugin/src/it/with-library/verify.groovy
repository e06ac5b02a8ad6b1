assert new File(basedir, 'build.log').getText('UTF-8').contains('shining at 60 watts')
assert !new File(basedir, 'lamps/target/generated-sources/scenewire').exists()
