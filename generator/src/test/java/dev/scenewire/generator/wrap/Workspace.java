package dev.scenewire.generator.wrap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.scenewire.generator.Generator;
import dev.scenewire.generator.Project;
import dev.scenewire.weaver.Folders;
import dev.scenewire.wrap.Wrap;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.apache.commons.io.FileUtils;

/** A module that is compiled by javac, woven and run. Its {@code t.Main.run()} reports through {@code log(...)}. */
final class Workspace {
    private static final String IMPORTS = "import dev.scenewire.wrap.*; import java.lang.annotation.*;"
            + " import java.util.*; import java.util.function.*; import static t.Log.*;";
    private static final String LOG = """
            public class Log {
                static final List<String> LINES = new ArrayList<>();
                public static void log(Object line) { LINES.add(String.valueOf(line)); }
                public static List<String> lines() throws Throwable {
                    Class.forName("t.Main").getMethod("run").invoke(null);
                    return LINES;
                }
                public static void main(String[] none) throws Throwable { lines().forEach(System.out::println); }
            }""";

    final Path folder;
    final List<Path> classPath = new ArrayList<>(List.of(Path.of(URI.create(
            Wrap.class.getProtectionDomain().getCodeSource().getLocation().toString()))));
    private int release = 17;

    Workspace(Path folder) throws Exception {
        this.folder = folder;
        source("t.Log", LOG);
    }

    Workspace release(int release) {
        this.release = release;
        return this;
    }

    /** The declaration starts on the file's first line. */
    Workspace source(String name, String declaration) throws Exception {
        Path file = fileOf(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, "package " + name.substring(0, name.lastIndexOf('.')) + "; " + IMPORTS + declaration);
        return this;
    }

    /** {@code t.Main}, with these members and then the body of its {@code run()}. */
    Workspace main(String members, String run) throws Exception {
        return source(
                "t.Main",
                "public class Main { " + members + "\npublic static void run() throws Throwable {\n" + run + "} }");
    }

    Path fileOf(String name) {
        return folder.resolve("src/main/java/" + name.replace('.', '/') + ".java");
    }

    Path classes() {
        return Project.at(folder, classPath).classes();
    }

    Workspace compile() throws Exception {
        FileUtils.deleteDirectory(classes().toFile());
        return compile(Folders.files(folder.resolve("src"), ".java"));
    }

    Workspace compile(Collection<Path> files) throws Exception {
        Files.createDirectories(classes());
        List<String> arguments = new ArrayList<>(List.of("-g", "-parameters", "-proc:none", "-encoding", "UTF-8"));
        arguments.addAll(List.of(
                "--release", "" + release, "-cp", path(), "-d", classes().toString()));
        files.forEach(file -> arguments.add(file.toString()));
        if (needsNewerJdk()) {
            runNewer("javac", arguments);
        } else if (!files.isEmpty()) {
            ByteArrayOutputStream errors = new ByteArrayOutputStream();
            int status = ToolProvider.getSystemJavaCompiler().run(null, null, errors, arguments.toArray(String[]::new));
            assertThat(status).as(errors.toString(StandardCharsets.UTF_8)).isZero();
        }
        return this;
    }

    /** What weaving reports, each on one line. */
    List<String> weave() {
        return new Generator(Project.at(folder, classPath), stage -> {})
                .weaveLibrary().diagnostics().stream()
                        .map(found -> found.place().file().replace("src/main/java/", "") + ":"
                                + found.place().line() + ": " + found.rule() + " | " + found.fix())
                        .toList();
    }

    Workspace build() throws Exception {
        assertThat(compile().weave()).isEmpty();
        return this;
    }

    List<String> buildAndRun() throws Exception {
        return build().run();
    }

    @SuppressWarnings("unchecked")
    List<String> run() throws Exception {
        if (needsNewerJdk()) {
            return runNewer("java", List.of("-Xverify:all", "-cp", path(), "t.Log"));
        }
        List<URL> urls = new ArrayList<>();
        for (String entry : path().split(File.pathSeparator)) {
            urls.add(Path.of(entry).toUri().toURL());
        }
        try (URLClassLoader loader = new URLClassLoader(urls.toArray(URL[]::new), null)) {
            return (List<String>) loader.loadClass("t.Log").getMethod("lines").invoke(null);
        }
    }

    /** Every compiled file with its bytes. */
    Map<String, String> output() throws Exception {
        Map<String, String> files = new TreeMap<>();
        for (Path file : Folders.files(classes(), "")) {
            files.put(
                    Folders.relativeName(classes(), file),
                    Base64.getEncoder().encodeToString(Files.readAllBytes(file)));
        }
        return files;
    }

    private String path() {
        return classes()
                + File.pathSeparator
                + classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    private boolean needsNewerJdk() {
        return release > Runtime.version().feature();
    }

    private List<String> runNewer(String tool, List<String> arguments) throws Exception {
        String variable = "JDK" + release + "_HOME";
        assumeTrue(System.getenv(variable) != null, variable + " is not set");
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getenv(variable), "bin", tool).toString()));
        command.addAll(arguments);
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output.lines().toList();
    }
}
