package dev.scenewire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real Gradle builds of {@code src/it/gradle}, with the configuration cache and the build cache on. */
@ResourceLock(Installed.GRADLE_DAEMON)
@Order(1)
class GradleIT {
    private static final String SCENES = "core/src/main/scenewire/";
    private static final String SCENE = SCENES + "street.scene.yaml";
    private static final String SETTINGS = SCENES + "scenewire.yaml";
    private static final String ROOT = "core/build/generated/sources/scenewire/java/main/game/StreetRoot.java";

    @TempDir
    Path temp;

    private Shell shell;

    @BeforeEach
    void copyTheProject() throws Exception {
        Installed.require("gradle");
        shell = copyInto(temp);
    }

    @Test
    void onlyWhatAnEditReachesRunsAgainAndAnotherFolderTakesItFromTheCache() throws Exception {
        assertThat(shell.ok("gradle sourcesJar test app:run")).contains("The corner is lit to 100");
        assertThat(shell.read("core/build/test-results/test/TEST-game.LampTest.xml"))
                .contains("tests=\"1\"");

        String second = shell.ok("gradle sourcesJar test app:run");
        assertThat(second).contains("Configuration cache entry reused");
        assertThat(ran(second)).containsExactly(":app:run");

        Shell elsewhere = copyInto(temp.resolve("elsewhere"));
        assertThat(elsewhere.ok("gradle app:run"))
                .contains(":core:compileJava FROM-CACHE", ":core:weaveClasses FROM-CACHE", "lit to 100");
        assertThat(ran(elsewhere.ok("gradle app:run"))).containsExactly(":app:run");

        shell.replace(SCENE, "The corner", "The square");
        assertThat(shell.ok("gradle test app:run")).contains(":core:compileJava UP-TO-DATE", "The square is lit");

        shell.replace("core/src/main/java/game/Sign.java", " is lit to ", " shines at ");
        assertThat(shell.ok("gradle test app:run")).contains("The square shines at 100");

        // The launcher is not compiled again, and has to be woven again all the same.
        shell.replace("lamps/src/main/java/lamps/Lamp.java", "@Percent", "");
        assertThat(shell.ok("gradle app:run")).contains("The square shines at 250");
        String incremental = shell.ok("cat app/build/classes/java/main/app/* core/build/libs/core.jar | cksum");
        shell.ok("gradle --no-build-cache clean app:run");
        assertThat(shell.ok("cat app/build/classes/java/main/app/* core/build/libs/core.jar | cksum"))
                .isEqualTo(incremental);
    }

    /** One project only, as Gradle's own compile task cannot find another project in such a path. */
    @Test
    void gameRunsFromAPathWithAColon() throws Exception {
        Shell project = Installed.shell(temp.resolve("12:30"));
        assertThat(project.ok("scenewire init --build=gradle && gradle run scenewireRun"))
                .contains("> Task :run\n", "> Task :scenewireRun\n");
    }

    @Test
    void theLockAndFilesThatModulesReadAreInputsToo() throws Exception {
        shell.write(
                "core/texts/en.json", "{\"key\": \"en\", \"label\": \"English\", \"entries\": {\"hi\": \"Hello\"}}");
        shell.write(SETTINGS, shell.read(SETTINGS) + "treeShakeUnused: true\nlanguages: [../../../texts/en.json]\n");
        shell.ok("gradle core:jar");
        assertThat(ran(shell.ok("gradle core:jar"))).isEmpty();

        shell.replace("core/texts/en.json", "Hello", "Good evening");
        shell.ok("gradle core:jar && grep -rq 'Good evening' core/build/classes/java/main");

        shell.ok("rm " + SCENES + "scenewire.lock");
        assertThat(shell.fails("gradle scenewireCheck"))
                .contains("scenewire.lock: error: this file is missing")
                .doesNotContain(":core:weaveClasses");
        shell.ok("gradle core:jar");
        assertThat(shell.read(SCENES + "scenewire.lock")).contains("spare:");
    }

    @Test
    void stateThatWouldNotRollBackIsAWarningInAGameAndInALibrary() throws Exception {
        String stove = """
                class %s extends dev.scenewire.Behaviour { float heat;
                    protected void onSimulate(float dt) { heat += dt; } }""";
        shell.write("core/src/main/java/Stove.java", stove.formatted("Stove"))
                .write("lamps/src/main/java/Wick.java", stove.formatted("Wick"));
        assertThat(shell.ok("gradle -q --no-build-cache core:jar"))
                .containsOnlyOnce("Stove.java:2: warning: onSimulate changes Stove.heat")
                .containsOnlyOnce("Wick.java:2: warning: onSimulate changes Wick.heat");
    }

    @Test
    void verbsWorkFromTheTopOfTheBuild() throws Exception {
        assertThat(shell.ok("gradle -q scenewireExplain --json"))
                .startsWith("{")
                .contains("\"lamps.Lamp\": 1");
        assertThat(shell.ok("gradle -q scenewireRun --args='an argument'")).isEqualTo("The corner is lit to 2\n");

        // Only a pass that runs leaves notes, and one that comes from the cache does not.
        shell.ok("gradle core:weaveClasses --rerun");
        shell.replace(SCENE, ", Spare]", "]");
        assertThat(shell.ok("gradle -q scenewireBuild"))
                .containsOnlyOnce("warning: the Global module has fewer entries")
                .contains("run 'gradle scenewireGenerate --accept'");
        assertThat(shell.ok("gradle -q scenewireGenerate --accept && gradle scenewireCheck"))
                .doesNotContain("warning");

        // The launcher skips the verb, and does not have the game built for it first.
        assertThat(shell.ok("rm " + SETTINGS + " && gradle scenewireInit"))
                .contains(":app:scenewireInit SKIPPED")
                .doesNotContain(":core:generateScenewireSources");
        assertThat(shell.read(SETTINGS)).contains("$schema=schemas/settings.schema.json", "street");
    }

    @Test
    @Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void watchRebuildsUntilItIsStopped() throws Exception {
        Process watch = shell.line("exec gradle -q scenewireWatch")
                .redirectErrorStream(true)
                .start();
        try {
            assertThat(Shell.nextBuild(watch.inputReader())).contains("Up to date");
            shell.replace(SCENE, "title:", "titel:");
            assertThat(Shell.nextBuild(watch.inputReader())).contains("did you mean 'title'?", "Build failed");
            shell.replace(SCENE, "titel:", "title:").replace(SCENE, "Spare]", "{object: Spare, name: other}]");
            while (!shell.read(ROOT).contains("other()")) {
                Shell.nextBuild(watch.inputReader());
            }
        } finally {
            watch.destroy();
            watch.waitFor();
        }
        assertThat(shell.ok("gradle -q app:run")).contains("The corner is lit to 100");
    }

    @Test
    @Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void configureWindowKnowsTheLibraries() throws Exception {
        try (Window window = Window.start(shell.line("exec gradle -q scenewireConfigure --port=0 --no-open"))) {
            window.assertShows("StreetRoot", "lamps.Lamp", "\"problems\":[]");
        }
        assertThat(shell.ok("gradle -q app:run")).contains("The corner is lit to 100");
    }

    @Test
    void mistakesGetOneMessageWithItsFix() throws Exception {
        shell.replace(SCENE, "title:", "titel:");
        assertThat(shell.fails("gradle build"))
                .containsOnlyOnce(shell.folder.toRealPath().resolve(SCENE) + ":4:14: error: Sign has no field 'titel'");
        shell.replace(SCENE, "titel:", "title:");

        assertThat(shell.fails("gradle core:classes -Prelease=11"))
                .containsOnlyOnce("Scenewire needs Java 17 or later, and this project is compiled for 11");

        shell.write("META-INF/maven/dev.scenewire/scenewire-runtime/pom.properties", "version=0.0.7");
        shell.ok("cp \"$HOME/.local/share/scenewire/game/scenewire-runtime.jar\" old.jar && jar uf old.jar META-INF");
        shell.replace("core/build.gradle", "dependencies {", "dependencies { api files('../old.jar')");
        assertThat(shell.fails("gradle core:classes"))
                .containsOnlyOnce("old.jar: error: this runtime is version 0.0.7, but the build uses Scenewire "
                        + Installed.VERSION)
                .contains("found 1 error");
    }

    /** That is how Kotlin's plugin brings in the project's own Kotlin classes. */
    @Test
    void whatOnlyTheCompilerIsGivenCanBeExtendedAndChecked() throws Exception {
        shell.write("Base.java", "package game; public class Base {}").ok("javac -d other Base.java");
        shell.write("core/src/main/java/game/Derived.java", "package game; class Derived extends Base {}");
        shell.write(
                "core/build.gradle", shell.read("core/build.gradle") + "compileJava.classpath += files('../other')");
        shell.ok("gradle core:classes core:scenewireCheck");
        assertThat(shell.folder.resolve("core/build/classes/java/main/game/Derived.class"))
                .exists();
    }

    /** Groovy is compiled after Java, and so after the weave. Without the {@code @} it would write by reflection. */
    @Test
    void unwovenWriteFailsTheBuildFromALaterCompilerOrARunTimeDependency() throws Exception {
        String build = shell.read("core/build.gradle");
        String dim = "class Dimmer { static void dim(lamps.Lamp lamp) { lamp.brightness = 70; } }";
        shell.write("core/build.gradle", build + "apply plugin: 'groovy'\ndependencies { compileOnly localGroovy() }\n")
                .write(
                        "core/src/main/groovy/Dimmer.groovy",
                        "@groovy.transform.CompileStatic " + dim.replace("lamp.b", "lamp.@b"));
        assertThat(shell.fails("gradle scenewireRun"))
                .containsOnlyOnce("Dimmer writes Lamp.brightness at Dimmer.groovy:1 unwoven")
                .doesNotContain("is lit to");

        // The two projects depend on each other, which Gradle allows where one does so only at run time.
        shell.write("core/build.gradle", build + "dependencies { runtimeOnly project(':mod') }\n")
                .write("settings.gradle", shell.read("settings.gradle") + "include 'mod'\n")
                .write("mod/build.gradle", "dependencies { compileOnly project(':core') }\nscenewire.library = true\n")
                .write("mod/src/main/java/Dimmer.java", dim);
        shell.ok("gradle core:jar");
        shell.write("mod/build.gradle", "apply plugin: 'java-library'\ndependencies { compileOnly project(':core') }\n")
                .replace("build.gradle", "subprojects {", "configure(subprojects - project(':mod')) {");
        assertThat(shell.fails("gradle core:jar"))
                .containsOnlyOnce("mod.jar: error: Dimmer writes Lamp.brightness at Dimmer.java:1 unwoven");
    }

    @Test
    void toolchainMayBeNewerThanGradlesOwnJava() throws Exception {
        String jdk = Installed.requireVariable("JDK25_HOME");
        shell.replace(
                "core/src/main/java/game/Sign.java",
                "return title",
                "var _ = switch ((Object) 1) { case Integer _ -> 1; default -> 0; }; return title");
        shell.write(
                "build.gradle",
                shell.read("build.gradle")
                        + "subprojects { java.toolchain.languageVersion = JavaLanguageVersion.of(25) }");
        assertThat(shell.ok("gradle app:run -Prelease=25 -Dorg.gradle.java.installations.paths=" + jdk))
                .contains("The corner is lit to 100");
    }

    @ParameterizedTest
    @CsvSource({"gemrush, RushRoot", "skirmish, SkirmishRoot"})
    void exampleBuilds(String name, String root) throws Exception {
        Shell game = Installed.shell(temp.resolve(name));
        Path example = Shell.CHECKOUT.resolve("examples").resolve(name);
        List<String> output = List.of("build", "target", ".gradle");
        FileUtils.copyDirectory(example.toFile(), game.folder.toFile(), file -> !output.contains(file.getName()));
        assertThat(game.ok("gradle jar && jar tf core/build/libs/core.jar")).contains(root + ".scenewire");
    }

    private static Shell copyInto(Path temp) throws Exception {
        Shell shell = Installed.shell(temp);
        PathUtils.copyDirectory(Shell.CHECKOUT.resolve("acceptance/src/it/gradle"), shell.folder);
        return shell.write(
                "gradle.properties", shell.read("gradle.properties") + "scenewireVersion=" + Installed.VERSION);
    }

    /** The tasks that had work to do. */
    private static List<String> ran(String log) {
        return log.lines()
                .filter(line -> line.matches("> Task \\S+( FROM-CACHE)?"))
                .map(line -> line.split(" ")[2])
                .toList();
    }
}
