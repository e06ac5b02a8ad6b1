package dev.scenewire.gradle.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.concurrent.Callable;
import org.gradle.api.Action;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.RegularFile;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.JavaExec;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.api.tasks.compile.JavaCompile;

/** A task for each verb of the command. Libraries skip them, so each can be called from the top of a build. */
final class VerbTasks {
    private final Project project;
    private final Layouts layouts;
    private final SourceSet main;
    private final Provider<Boolean> library;

    VerbTasks(Project project, Layouts layouts, SourceSet main, Provider<Boolean> library) {
        this.project = project;
        this.layouts = layouts;
        this.main = main;
        this.library = library;
    }

    void register() {
        TaskProvider<VerbTask> init = verb("scenewireInit", VerbTask.class, Verb.INIT);
        TaskProvider<VerbTask.Generate> generate = verb("scenewireGenerate", VerbTask.Generate.class, Verb.GENERATE);
        TaskProvider<VerbTask> check = check();
        // Another task of the same build may need this project built, and has to wait for what these write or judge.
        project.getTasks().withType(SourcesTask.class).configureEach(task -> task.mustRunAfter(init, generate));
        project.getTasks().named(Pipeline.weaveTaskName(main), task -> task.mustRunAfter(check));

        offer(init, "Adds the files of Scenewire's that the project lacks, and overwrites nothing.");
        offer(generate, "Writes the generated sources. It counts for tree-shaking.");
        offer(check, "Reports what a build would, and changes no file of the project.");
        offer(
                verb("scenewireExplain", VerbTask.Explain.class, Verb.EXPLAIN),
                "Shows each scene's accessors, slot counts and start order.");
        offer(verb("scenewireWatch", VerbTask.class, Verb.WATCH), "Builds, and again on each change.");
        offer(
                verb("scenewireConfigure", VerbTask.Configure.class, Verb.CONFIGURE),
                "Opens the Configure window in a browser.");
        offer(
                project.getTasks().register("scenewireBuild", task -> task.dependsOn(main.getClassesTaskName())),
                "Generates, compiles, weaves and wires.");
        offer(run(), "Builds, then runs the settings' main class, or the one in -Pscenewire.main.");
        project.getTasks().withType(JavaExec.class).configureEach(task -> {
            if (task.getName().equals("scenewireRun") || task.getName().equals("run")) {
                task.doFirst(new ClassPathJar(project.getObjects()));
            }
        });
    }

    /** Generating and compiling change only the build folder. It is weaving that would write the lock. */
    private TaskProvider<VerbTask> check() {
        TaskProvider<VerbTask> check = verb("scenewireCheck", VerbTask.class, Verb.CHECK);
        unlessALibrary(check, task -> {
            JavaCompile compiler = layouts.compilerOf(main);
            layouts.addCompilersClassPath(main, task);
            task.getArgument()
                    .set(compiler.getDestinationDirectory()
                            .map(folder -> folder.getAsFile().getPath()));
            task.dependsOn(compiler);
        });
        return check;
    }

    private TaskProvider<JavaExec> run() {
        TaskProvider<VerbTask.FindMain> find = verb("findScenewireMain", VerbTask.FindMain.class, Verb.FIND_MAIN);
        unlessALibrary(find, task -> {
            task.getArgument().set(project.getProviders().gradleProperty("scenewire.main"));
            task.getAnswer().set(task.getLayout().getBuildFolder().file(WarmGenerator.MAIN_CLASS_FILE));
            // The build says first, and once, what is wrong with the project.
            task.dependsOn(main.getClassesTaskName());
        });
        TaskProvider<JavaExec> run = project.getTasks().register("scenewireRun", JavaExec.class, task -> {
            task.setStandardInput(System.in);
            skipInALibrary(task, library);
        });
        Provider<String> mainClass = find.flatMap(VerbTask.FindMain::getAnswer).map(VerbTasks::read);
        unlessALibrary(run, task -> {
            task.classpath((Callable<FileCollection>) main::getRuntimeClasspath);
            task.getMainClass().convention(mainClass);
        });
        return run;
    }

    private <T extends VerbTask> TaskProvider<T> verb(String name, Class<T> type, Verb verb) {
        TaskProvider<T> provider = project.getTasks().register(name, type, task -> {
            task.getVerb().convention(verb);
            skipInALibrary(task, library);
        });
        unlessALibrary(provider, task -> layouts.describe(main, task));
        return provider;
    }

    /** Gradle builds the inputs of a task that it then skips, so a library's tasks are given none. */
    private <T extends Task> void unlessALibrary(TaskProvider<T> provider, Action<T> giveInputs) {
        project.afterEvaluate(evaluated -> {
            if (!library.get()) {
                provider.configure(giveInputs);
            }
        });
    }

    private static void offer(TaskProvider<? extends Task> provider, String description) {
        provider.configure(task -> {
            task.setGroup("scenewire");
            task.setDescription(description);
        });
    }

    private static void skipInALibrary(Task task, Provider<Boolean> library) {
        task.onlyIf("The project has scenes", unused -> !library.get());
    }

    private static String read(RegularFile file) {
        try {
            return Files.readString(file.getAsFile().toPath());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
