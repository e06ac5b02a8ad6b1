package dev.scenewire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Uses what {@code install} leaves, away from any checkout. */
class PackagesIT {
    private static final String ARCHIVE = "scenewire-" + Installed.VERSION;

    private Shell shell;

    @BeforeEach
    void openAShell(@TempDir Path temp) throws Exception {
        shell = Installed.shell(temp);
    }

    @ParameterizedTest
    @CsvSource({
        "runtime, dev/scenewire/Behaviour",
        "netty, dev/scenewire/netty/NettyTransport",
        "testkit, dev/scenewire/test/TestNetwork",
        "kit, dev/scenewire/kit/Timer",
        "gdx, dev/scenewire/gdx/ColorCodec",
        "micrometer, dev/scenewire/micrometer/ScenewireMetrics",
        "weaver, dev/scenewire/weaver/Weaver",
        "configure, dev/scenewire/configure/ConfigureWindow",
        "generator, dev/scenewire/generator/Generator"
    })
    void eachLibraryHasAModuleNameSourcesJavadocAndAPlaceInTheBom(String library, String type) throws Exception {
        assertThat(ModuleFinder.of(artifact(library, ".jar")).find("dev.scenewire." + library))
                .isPresent();
        assertThat(entriesOf(artifact(library, "-sources.jar"))).contains(type + ".java");
        assertThat(entriesOf(artifact(library, "-javadoc.jar")))
                .contains(type + ".html")
                .noneMatch(page -> page.contains("/internal/"));
        assertThat(artifact("bom", ".pom")).content().contains(">scenewire-" + library + "<");
    }

    @Test
    void gameRunsAsANamedModule() throws Exception {
        shell.ok("scenewire init --build none && scenewire build");
        shell.write("module-info.java", """
                module game {
                    requires dev.scenewire.runtime;
                    requires dev.scenewire.netty;
                    requires dev.scenewire.testkit;
                    opens game to dev.scenewire.runtime;
                }""");
        assertThat(shell.ok("""
                jars=$HOME/.local/share/scenewire
                javac -p "$jars/game" -d target/classes module-info.java
                java -p "target/classes:$jars/game:$jars/logging" --add-modules org.slf4j -m game/game.LobbyTest""")).contains("Passed");
    }

    @Test
    void archiveWorksWhereverItIsUnpacked() throws Exception {
        Installed.require("unzip");
        shell.ok("unzip -q \"$HOME/" + ARCHIVE + ".zip\" -d 'my tools'");
        String bin = "'my tools/" + ARCHIVE + "/bin/";
        assertThat(shell.ok(bin + "scenewire' init game && " + bin + "scenewire' run game"))
                .contains("Walked to 300.0");
        String windows = shell.read("my tools/" + ARCHIVE + "/bin/scenewire.cmd");
        assertThat(windows).startsWith("@echo off\r\n").doesNotContainPattern("[^\r]\n");
    }

    @Test
    void oldJdkGetsOneMessageWithTheFix() throws Exception {
        String jdk = Installed.requireVariable("JDK11_HOME");
        shell.ok("scenewire init --build maven && mvn -B -q generate-sources");
        shell.with("JAVA_HOME", jdk);

        for (String script : List.of("scenewire build", "\"$SCENEWIRE/scenewire\" build", "\"$SCENEWIRE/install\"")) {
            assertThat(shell.fails(script))
                    .matches("scenewire: '.*' is Java 11\\S+, which is too old. Install JDK 17 or later, and .*\n");
        }
        assertThat(shell.fails("mvn -B compile"))
                .containsOnlyOnce("Scenewire needs JDK 17 or later, and Maven runs on 11. Point JAVA_HOME")
                .doesNotContain("UnsupportedClassVersionError");
    }

    @Test
    void mavenRefusesARuntimeOfAnotherVersion() throws Exception {
        shell.ok("scenewire init --build maven");
        Path other = Installed.REPOSITORY.resolve("dev/scenewire/scenewire-runtime/0.0.7");
        Files.createDirectories(other);
        Files.copy(artifact("runtime", ".jar"), other.resolve("scenewire-runtime-0.0.7.jar"));
        Files.writeString(other.resolve("scenewire-runtime-0.0.7.pom"), """
                <project><modelVersion>4.0.0</modelVersion>
                <groupId>dev.scenewire</groupId><artifactId>scenewire-runtime</artifactId><version>0.0.7</version>
                </project>""");
        shell.write("META-INF/maven/dev.scenewire/scenewire-runtime/pom.properties", "version=0.0.7");
        shell.ok("jar uf '" + other + "/scenewire-runtime-0.0.7.jar' META-INF");
        String runtime = "<artifactId>scenewire-runtime</artifactId>";
        shell.replace("pom.xml", runtime, runtime + "<version>0.0.7</version>");

        assertThat(shell.fails("mvn -B compile"))
                .containsOnlyOnce("error: this runtime is version 0.0.7, but the build uses Scenewire")
                .contains("give the plugin and every dev.scenewire dependency the same version", "found 1 error");
    }

    private static Path artifact(String name, String suffix) {
        String id = "scenewire-" + name;
        return Installed.REPOSITORY.resolve(
                "dev/scenewire/" + id + "/" + Installed.VERSION + "/" + id + "-" + Installed.VERSION + suffix);
    }

    private static List<String> entriesOf(Path jar) throws Exception {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }
}
