package dev.scenewire.generator.wrap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.weaver.Folders;
import java.io.File;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RealJarsTest extends WorkspaceTest {
    private static final String LIBRARIES =
            "(asm|commons-|gson|javapoet|jgrapht|jheaps|snakeyaml|slf4j|jackson).*\\.jar";

    @Test
    void classesOfOtherLibrariesComeOutUnchangedBesideWovenOnes() throws Exception {
        List<Path> jars = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .filter(entry -> entry.toString().endsWith(".jar"))
                .toList();
        module.main("@Put static int x;", "x = 1;").compile();
        module.classPath.addAll(jars);
        Map<Path, byte[]> unpacked = new HashMap<>();
        for (Path jar : jars) {
            if (jar.getFileName().toString().matches(LIBRARIES)) {
                unpack(jar, unpacked);
            }
        }
        assertThat(unpacked).hasSizeGreaterThan(3000);

        assertThat(module.weave()).isEmpty();
        unpacked.forEach((file, bytes) -> assertThat(file).hasBinaryContent(bytes));
        assertThat(module.run()).containsExactly("x=1");
    }

    private void unpack(Path jar, Map<Path, byte[]> unpacked) throws Exception {
        try (FileSystem zip = FileSystems.newFileSystem(jar)) {
            for (Path entry : Folders.files(zip.getPath("/"), ".class")) {
                Path file = module.classes().resolve(entry.toString().substring(1));
                Files.createDirectories(file.getParent());
                unpacked.put(file, Files.readAllBytes(entry));
                Files.write(file, unpacked.get(file));
            }
        }
    }
}
