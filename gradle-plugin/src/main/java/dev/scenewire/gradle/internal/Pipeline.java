package dev.scenewire.gradle.internal;

import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.gradle.api.Project;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.plugins.ExtensionContainer;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.TaskContainer;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.api.tasks.compile.JavaCompile;
import org.gradle.plugins.ide.eclipse.model.EclipseModel;
import org.gradle.plugins.ide.idea.model.IdeaModel;

/** Puts generation before the compile of the main sources, and weaving and a check after that of every source set. */
public final class Pipeline {
    private final Project project;
    private final TaskContainer tasks;
    private final Provider<Boolean> library;
    private final Layouts layouts;

    public Pipeline(Project project, Provider<Boolean> library) {
        this.project = project;
        this.library = library;
        tasks = project.getTasks();
        layouts = new Layouts(project, library);
    }

    public void install() {
        SourceSetContainer sets = project.getExtensions().getByType(SourceSetContainer.class);
        SourceSet main = sets.getByName(SourceSet.MAIN_SOURCE_SET_NAME);
        generateBefore(main);
        sets.all(this::weaveAfter);
        sets.all(this::checkAfter);
        new VerbTasks(project, layouts, main, library).register();
    }

    static String weaveTaskName(SourceSet set) {
        return set.getTaskName("weave", "Classes");
    }

    private void generateBefore(SourceSet main) {
        TaskProvider<SourcesTask> generate = tasks.register("generateScenewireSources", SourcesTask.class, task -> {
            task.setDescription("Writes each scene's root.");
            layouts.describe(main, task);
        });
        ConfigurableFileCollection sources = project.files(
                        library.map(none -> none ? List.of() : List.of(layouts.generatedSources())))
                .builtBy((Callable<Object>) () -> library.get() ? List.of() : generate);
        // Late, because a script that assigns the source folders would drop it.
        project.afterEvaluate(evaluated -> main.getJava().srcDir(sources));

        ExtensionContainer models = project.getExtensions();
        project.getPluginManager()
                .withPlugin(
                        "eclipse",
                        plugin -> models.getByType(EclipseModel.class).synchronizationTasks(sources));
        project.getPluginManager()
                .withPlugin(
                        "idea",
                        plugin -> models.getByType(IdeaModel.class)
                                .getModule()
                                .getGeneratedSourceDirs()
                                .add(layouts.generatedSources().get().getAsFile()));
    }

    /**
     * The compiler gets a folder of its own, so that it stays incremental and no two tasks share an output. The woven
     * classes take the usual one, where jars, tests, other projects and IDEs look.
     */
    private void weaveAfter(SourceSet set) {
        TaskProvider<JavaCompile> compile = tasks.named(set.getCompileJavaTaskName(), JavaCompile.class);
        compile.configure(task -> {
            task.getDestinationDirectory()
                    .set(project.getLayout().getBuildDirectory().dir("classes/unwoven/" + set.getName()));
            // Generated code is UTF-8, whatever this machine's default.
            task.getOptions().setEncoding(Layouts.encodingOf(task));
        });
        TaskProvider<WeaveTask> weave = tasks.register(weaveTaskName(set), WeaveTask.class, task -> {
            task.setDescription("Weaves the " + set.getName() + " classes.");
            layouts.describe(set, task);
            layouts.addCompilersClassPath(set, task);
            task.getCompiled().from(compile.flatMap(JavaCompile::getDestinationDirectory));
        });
        set.getJava().compiledBy(weave, WeaveTask::getWoven);
        ((ConfigurableFileCollection) set.getOutput().getClassesDirs()).builtBy(weave);
        tasks.named(set.getClassesTaskName(), task -> task.dependsOn(weave));
    }

    /**
     * The check needs the run-time class path, which may have projects that depend on this one. So {@code classes} cannot
     * wait for it, and has it as a finaliser. What runs the classes does wait.
     */
    private void checkAfter(SourceSet set) {
        TaskProvider<ClassPathTask> check =
                tasks.register(set.getTaskName("check", "Weaving"), ClassPathTask.class, task -> {
                    task.setDescription(
                            "Checks that nothing on the " + set.getName() + " class path goes past a wrapper.");
                    layouts.describeRunTime(set, task);
                });
        tasks.named(set.getClassesTaskName(), task -> task.finalizedBy(check));
        Set<String> users = SourceSet.isMain(set) ? Set.of("run", "scenewireRun") : Set.of(set.getName());
        tasks.named(users::contains).configureEach(task -> task.mustRunAfter(check));
    }
}
