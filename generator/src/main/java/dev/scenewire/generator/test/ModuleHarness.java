package dev.scenewire.generator.test;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.generator.Generator;
import dev.scenewire.generator.Outcome;
import dev.scenewire.generator.Project;
import dev.scenewire.weaver.Folders;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A throwaway project for a module's tests, in the package {@code game} with the scene {@code main}. It is built by the
 * real generator on the tests' own class path, which must hold the module and {@code scenewire-runtime}.
 */
public final class ModuleHarness {
    private final Project project;

    /** Sets the project up in an empty folder. */
    public ModuleHarness(Path folder) throws IOException {
        List<Path> classPath = Pattern.compile(Pattern.quote(File.pathSeparator))
                .splitAsStream(System.getProperty("java.class.path"))
                .map(Path::of)
                .filter(Files::exists)
                .toList();
        project = Project.at(folder, classPath);
        settings("").scene("");
    }

    /** Writes the settings: this text, then {@code package} and {@code scenes}. */
    public ModuleHarness settings(String yaml) throws IOException {
        return file("src/main/scenewire/scenewire.yaml", yaml + "\npackage: game\nscenes: [main]\n");
    }

    /** Writes the scene. */
    public ModuleHarness scene(String yaml) throws IOException {
        return file("src/main/scenewire/main.scene.yaml", yaml);
    }

    /** Writes any file, by its path from the project's folder. */
    public ModuleHarness file(String path, String text) throws IOException {
        Folders.writeIfChanged(project.folder().resolve(path), text.getBytes(UTF_8));
        return this;
    }

    /** Builds, and returns each error and warning as the user would see it. */
    public List<String> build() {
        return generator().build().diagnostics().stream()
                .map(Diagnostic::toString)
                .toList();
    }

    /** For the other verbs. */
    public Generator generator() {
        return new Generator(project, stage -> {});
    }

    /** The source of a generated class, such as {@code MainRoot}. */
    public String generated(String simpleName) throws IOException {
        return Files.readString(project.generatedSources().resolve("game/" + simpleName + ".java"));
    }

    /**
     * Builds the project with a Java expression in the package {@code game}, and returns its value. For example,
     * {@code MainRoot.load().motto()}.
     *
     * @throws AssertionError if the build fails or the expression throws
     */
    public @Nullable Object evaluate(String expression) throws IOException {
        String source = "src/main/java/game/HarnessExpression.java";
        file(
                source,
                "package game; public class HarnessExpression { public static Object get() throws Exception { return\n"
                        + expression + "\n; } }");
        Outcome outcome = generator().build();
        Files.delete(project.folder().resolve(source));
        if (outcome.failed()) {
            throw new AssertionError("The build failed: " + outcome.diagnostics());
        }
        // It stays open, because the value may load more classes.
        ClassLoader loader = new URLClassLoader(
                new URL[] {project.classes().toUri().toURL()},
                Thread.currentThread().getContextClassLoader());
        try {
            return loader.loadClass("game.HarnessExpression").getMethod("get").invoke(null);
        } catch (ReflectiveOperationException failure) {
            throw new AssertionError(expression + " failed", Objects.requireNonNullElse(failure.getCause(), failure));
        }
    }
}
