package dev.scenewire.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.Root;
import dev.scenewire.WorldSettings;
import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.weaver.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.slf4j.Logger;

/** A project on disk, in the package {@code game} with the scene {@code main}, built by the real generator. */
final class TestProject {
    /** What the projects' behaviours write down, for the test to read. */
    static final String TRACE = "dev.scenewire.generator.Trace.add";

    final Path folder;
    final List<Path> classPath = new ArrayList<>(List.of(jarOf(Root.class), jarOf(Logger.class), jarOf(Trace.class)));

    TestProject(Path folder) {
        this.folder = folder;
        settings("");
        scene("");
    }

    static Path jarOf(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }

    TestProject settings(String more) {
        return file("src/main/scenewire/scenewire.yaml", "package: game\nscenes: [main]\n" + more);
    }

    TestProject scene(String yaml) {
        return file("src/main/scenewire/main.scene.yaml", yaml);
    }

    TestProject prefab(String name, String yaml) {
        return file("src/main/scenewire/prefabs/" + name + ".prefab.yaml", yaml);
    }

    /** A file of the package {@code game}, or of one below it where the name has a dot. */
    TestProject source(String name, String declaration) {
        String full = "game." + name;
        String head = "package " + full.substring(0, full.lastIndexOf('.'))
                + "; import dev.scenewire.*; import java.util.*;\n";
        return file("src/main/java/" + full.replace('.', '/') + ".java", head + declaration);
    }

    /** A behaviour that traces its start with its path. */
    TestProject behaviour(String name, String members) {
        String start = "protected void onStart() { " + TRACE + "(object().path()); }";
        return source(name, "public class " + name + " extends MainBehaviour {\n" + members + "\n" + start + "}");
    }

    TestProject file(String path, String text) {
        return file(path, text.getBytes(StandardCharsets.UTF_8));
    }

    TestProject file(String path, byte[] bytes) {
        try {
            Files.createDirectories(folder.resolve(path).getParent());
            Files.write(folder.resolve(path), bytes);
            return this;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    TestProject delete(String path) throws IOException {
        FileUtils.forceDelete(folder.resolve(path).toFile());
        return this;
    }

    String text(String path) throws IOException {
        return Files.readString(folder.resolve(path));
    }

    String rootSource() throws IOException {
        return text("target/generated-sources/scenewire/game/MainRoot.java");
    }

    /** Checks the sources, the lock and the output against those of a copy that is built from nothing. */
    void assertEqualsACleanBuild() throws IOException {
        TestProject clean = new TestProject(Files.createTempDirectory(folder.getParent(), "clean")).delete("src");
        clean.classPath.clear();
        clean.classPath.addAll(classPath);
        FileUtils.copyDirectory(
                folder.resolve("src").toFile(), clean.folder.resolve("src").toFile());
        assertThat(clean.run(Generator::build).errorCount()).isZero();
        assertThat(withoutNotes()).isEqualTo(clean.withoutNotes());
    }

    /** Every file but the generator's own notes, which tell of past builds. */
    Map<String, String> withoutNotes() throws IOException {
        Map<String, String> files = snapshot(false);
        files.keySet().removeIf(name -> name.startsWith("target/scenewire/"));
        return files;
    }

    Project project() {
        return Project.at(folder, classPath);
    }

    Outcome run(Function<Generator, Outcome> verb) {
        return verb.apply(new Generator(project(), stage -> {}));
    }

    /** What a verb reports, each on one line, without the folder that every YAML file shares. */
    List<String> messages(Function<Generator, Outcome> verb) {
        return run(verb).diagnostics().stream()
                .map(Diagnostic::toString)
                .map(text -> text.replace("src/main/scenewire/", "").replace(System.lineSeparator() + "  ", " | "))
                .toList();
    }

    List<String> problems() {
        return messages(Generator::build);
    }

    TestProject build() {
        assertThat(problems()).isEmpty();
        return this;
    }

    Map<String, Object> explained() {
        return run(Generator::explain).scenes().get("main").data();
    }

    Root buildAndLoad() {
        return build().load();
    }

    Root load() {
        Trace.clear();
        return load(loader());
    }

    ClassLoader loader() {
        try {
            List<URL> urls = new ArrayList<>(List.of(project().classes().toUri().toURL()));
            for (Path entry : classPath) {
                urls.add(entry.toUri().toURL());
            }
            return new URLClassLoader(urls.toArray(URL[]::new), getClass().getClassLoader());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static Root load(ClassLoader loader) {
        try {
            return (Root) call(
                    loader.loadClass("game.MainRoot"),
                    "load",
                    WorldSettings.defaults().withRethrow(true));
        } catch (ClassNotFoundException failure) {
            throw new AssertionError(failure);
        }
    }

    /** Every file below the project, with its content and when it was written. */
    Map<String, String> snapshot(boolean withTimes) throws IOException {
        Map<String, String> files = new TreeMap<>();
        for (Path file : Folders.files(folder, "")) {
            String time = withTimes ? Files.getLastModifiedTime(file).toString() : "";
            files.put(Folders.relativeName(folder, file), time + Arrays.hashCode(Files.readAllBytes(file)));
        }
        return files;
    }

    /** Calls a public method by name; a class stands for its static methods. */
    static Object call(Object target, String name, Object... arguments) {
        Class<?> type = target instanceof Class<?> given ? given : target.getClass();
        Method method = Arrays.stream(type.getMethods())
                .filter(candidate ->
                        candidate.getName().equals(name) && candidate.getParameterCount() == arguments.length)
                .findFirst()
                .orElseThrow(() -> new AssertionError(type + " has no method " + name));
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failure);
        } catch (IllegalAccessException failure) {
            throw new AssertionError(failure);
        }
    }

    /** Follows a dotted chain of fields, private and inherited ones too. */
    static Object read(Object start, String chain) {
        Object at = start;
        for (String name : chain.split("\\.")) {
            Field field = FieldUtils.getField(at.getClass(), name, true);
            field.setAccessible(true);
            try {
                at = field.get(at);
            } catch (IllegalAccessException failure) {
                throw new AssertionError(failure);
            }
        }
        return at;
    }

    static Object main(Root root, String path) {
        return root.world().find(path).components().get(0);
    }
}
