package dev.scenewire.generator;

import dev.scenewire.generator.internal.build.Build;
import dev.scenewire.generator.internal.build.Workbench;
import dev.scenewire.generator.internal.library.Versions;
import dev.scenewire.generator.internal.watch.Suppression;
import dev.scenewire.generator.internal.watch.Watch;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Builds one project. No verb throws for a fault of the project or its disk: each becomes a diagnostic. Verbs on
 * one project wait for each other, across threads and processes. Reusing a generator saves parsing and compiling what
 * has not changed.
 */
public final class Generator {
    /** A stretch of time in which automatic triggers are off. */
    public interface Scope extends AutoCloseable {
        @Override
        void close();
    }

    private final Project project;
    private final Workbench bench;
    private final Suppression suppression = new Suppression();

    /** A generator that tells {@code progress} of each stage as it starts, in words for the user. */
    public Generator(Project project, Consumer<String> progress) {
        this.project = project;
        bench = new Workbench(project, progress);
    }

    /** Generates, compiles, weaves and wires. The classes folder changes only if all of that succeeds. */
    public Outcome build() {
        return bench.run(Build::build);
    }

    /** Builds, and finds the class to run: {@code mainClass} if it is given, else the settings' {@code main}. */
    public Outcome buildToRun(@Nullable String mainClass) {
        return bench.run(build -> build.buildToRun(mainClass));
    }

    /** For a build tool that has built the project: finds the class to run, as {@link #buildToRun} does. */
    public Outcome findMain(@Nullable String mainClass) {
        return bench.run(build -> build.findMain(mainClass));
    }

    /** Reports what a build would, and changes no file of the project. */
    public Outcome check() {
        return bench.run(Build::check);
    }

    /** The same, with the classes that a build tool's compiler has left in a folder of its own. */
    public Outcome check(Path compiled) {
        return bench.run(build -> build.check(compiled));
    }

    /**
     * A deliberate pass, which counts for tree-shaking and sets up a project that has no settings. It writes the
     * generated sources and, where the compiled classes still match them, wires too.
     */
    public Outcome generate() {
        return bench.run(build -> build.generate(false));
    }

    /**
     * Adds whichever of the settings, a first scene and the editors' schemas the project lacks. It overwrites nothing
     * and generates nothing.
     *
     * @param packageName for new settings; without it, one of the sources' packages is taken
     */
    public Outcome addMissingFiles(@Nullable String packageName) {
        return bench.run(build -> build.addMissingFiles(packageName));
    }

    /** Adds the missing files, then generates. */
    public Outcome init(@Nullable String packageName) {
        return bench.run(build -> build.init(packageName));
    }

    /** Generates, and takes what each module has now as the count that later passes must not fall below. */
    public Outcome generateAndAccept() {
        return bench.run(build -> build.generate(true));
    }

    /**
     * Builds, and again after each burst of changes, until the thread is interrupted.
     *
     * @param listener hears of each build, on this thread
     * @return only where the system refuses to watch the project's folders, the error that says so
     */
    public Outcome watch(Consumer<Outcome> listener) throws InterruptedException {
        return new Watch(project, bench, suppression, listener).run();
    }

    /**
     * Keeps {@link #watch} from rebuilding until the scope is closed, and every other that is open. What has changed by
     * then gives one pass. Other verbs still run.
     */
    public Scope suppressAutomaticTriggers() {
        return suppression.open()::run;
    }

    /** Explains each scene, as far as its errors allow, and changes no file. */
    public Outcome explain() {
        return bench.run(Build::explain);
    }

    /** For a build tool, before its own compile: writes the generated sources. */
    public Outcome beforeCompile() {
        return beforeCompile(paths -> {});
    }

    /**
     * The same, for a build tool that skips steps whose input has not changed.
     *
     * @param alsoRead hears of the files and folders, present or not, that the pass depends on beyond the sources, the
     *     class path and Scenewire's folder; and of the lock, where tree-shaking is on
     */
    public Outcome beforeCompile(Consumer<Set<Path>> alsoRead) {
        return bench.run(build -> build.beforeCompile(alsoRead));
    }

    /** For a build tool, after its own compile: weaves and wires the classes in place. */
    public Outcome afterCompile() {
        return bench.run(Build::afterCompile);
    }

    /** The same, where the compiler has a folder of its own. That stays as it is, and the project's gets the result. */
    public Outcome afterCompile(Path compiled) {
        return bench.run(build -> build.afterCompile(compiled));
    }

    /** For a build tool, after it has compiled tests or a library, which have no scene: weaves the classes in place. */
    public Outcome weaveLibrary() {
        return bench.run(Build::weaveLibrary);
    }

    /** The same, where the compiler has a folder of its own. That stays as it is, and the project's gets the result. */
    public Outcome weaveLibrary(Path compiled) {
        return bench.run(build -> build.weaveLibrary(compiled));
    }

    /**
     * For a build tool, once every compiler has run: reports each class that goes past a wrapper, and each library that
     * another version wove. Weaving has done so for the class path of the compile.
     *
     * @param classPath all folders and jars that the program runs on, the project's own classes among them
     */
    public Outcome checkClassPath(List<Path> classPath) {
        return bench.run(build -> build.checkClassPath(classPath));
    }

    /** The version of Scenewire that this is, and that a game's runtime must have. */
    public static String version() {
        return Versions.own();
    }
}
