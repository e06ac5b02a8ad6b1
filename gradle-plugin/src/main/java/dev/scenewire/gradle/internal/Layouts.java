package dev.scenewire.gradle.internal;

import java.io.File;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.gradle.api.JavaVersion;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.api.artifacts.component.ProjectComponentIdentifier;
import org.gradle.api.attributes.LibraryElements;
import org.gradle.api.file.Directory;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileCollection;
import org.gradle.api.plugins.JavaPluginExtension;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.compile.JavaCompile;
import org.gradle.jvm.toolchain.JavaLauncher;
import org.gradle.jvm.toolchain.JavaToolchainService;

/** Describes source sets to tasks. All of it is lazy, as a build script goes on after it applies the plugin. */
final class Layouts {
    private final Project project;
    private final Provider<Boolean> library;
    private final JavaPluginExtension java;
    private final DirectoryProperty buildFolder;

    Layouts(Project project, Provider<Boolean> library) {
        this.project = project;
        this.library = library;
        java = project.getExtensions().getByType(JavaPluginExtension.class);
        buildFolder = project.getLayout().getBuildDirectory();
    }

    void describe(SourceSet set, GeneratorTask task) {
        describePlaces(set, task);
        Layout layout = task.getLayout();
        layout.getSourceFolders().from(sourceFolders(set)).builtBy(otherGenerators(set));
        layout.getClassPath().from((Callable<FileCollection>) set::getCompileClasspath, jarsOfOtherProjects(set));
        if (SourceSet.isMain(set)) {
            layout.getOnlyWoven().set(library);
            layout.getTestFolders().from((Callable<List<File>>) this::handWrittenTests);
            layout.getScenewireFiles()
                    .from(project.fileTree("src/main/scenewire", files -> files.exclude("scenewire.lock")));
        } else {
            layout.getOnlyWoven().set(true);
        }
    }

    /** For a task that reads no sources, but all that the source set's classes run on. */
    void describeRunTime(SourceSet set, GeneratorTask task) {
        describePlaces(set, task);
        task.getLayout().getClassPath().from(set.getOutput(), (Callable<FileCollection>) set::getRuntimeClasspath);
        task.getLayout().getOnlyWoven().set(true);
    }

    private void describePlaces(SourceSet set, GeneratorTask task) {
        Layout layout = task.getLayout();
        layout.getFolder().set(project.getLayout().getProjectDirectory());
        layout.getBuildFolder().set(buildFolder);
        layout.getGeneratedSources().set(generatedSources());
        layout.getClasses().set(set.getJava().getDestinationDirectory());
        Provider<JavaCompile> compiler = project.provider(() -> compilerOf(set));
        layout.getEncoding().set(compiler.map(Layouts::encodingOf));
        layout.getRelease().set(compiler.map(Layouts::releaseOf));
        task.getLauncher().set(launcher());
    }

    /** For a task that follows the compile, and so may see all that it did, such as the project's own Kotlin. */
    void addCompilersClassPath(SourceSet set, GeneratorTask task) {
        task.getLayout().getClassPath().from((Callable<FileCollection>)
                () -> compilerOf(set).getClasspath());
    }

    JavaCompile compilerOf(SourceSet set) {
        return (JavaCompile) project.getTasks().getByName(set.getCompileJavaTaskName());
    }

    Provider<Directory> generatedSources() {
        return buildFolder.dir("generated/sources/scenewire/java/main");
    }

    private Provider<JavaLauncher> launcher() {
        return project.getExtensions().getByType(JavaToolchainService.class).launcherFor(java.getToolchain());
    }

    private Callable<List<File>> sourceFolders(SourceSet set) {
        return () ->
                foldersOf(set, folder -> !folder.equals(generatedSources().get().getAsFile()));
    }

    /** The source set's own dependencies would have the task that generates wait for itself. */
    private Callable<List<? extends Task>> otherGenerators(SourceSet set) {
        return () -> set.getJava().getSourceDirectories().getBuildDependencies().getDependencies(null).stream()
                .filter(task -> !(task instanceof SourcesTask))
                .toList();
    }

    private List<File> handWrittenTests() {
        File output = buildFolder.get().getAsFile();
        return java.getSourceSets().stream()
                .filter(set -> !SourceSet.isMain(set))
                .flatMap(set -> foldersOf(set, folder -> !folder.toPath().startsWith(output.toPath())).stream())
                .toList();
    }

    /** The compile class path has only their classes, and not their prefabs, modules or lists of codecs. */
    private FileCollection jarsOfOtherProjects(SourceSet set) {
        LibraryElements jar = project.getObjects().named(LibraryElements.class, LibraryElements.JAR);
        return project.getConfigurations()
                .getByName(set.getCompileClasspathConfigurationName())
                .getIncoming()
                .artifactView(view -> view.componentFilter(ProjectComponentIdentifier.class::isInstance)
                        .getAttributes()
                        .attribute(LibraryElements.LIBRARY_ELEMENTS_ATTRIBUTE, jar))
                .getFiles();
    }

    private static List<File> foldersOf(SourceSet set, Predicate<File> wanted) {
        return set.getJava().getSrcDirs().stream().filter(wanted).toList();
    }

    static String encodingOf(JavaCompile compiler) {
        return Objects.requireNonNullElse(compiler.getOptions().getEncoding(), "UTF-8");
    }

    private static int releaseOf(JavaCompile compiler) {
        JavaVersion source = JavaVersion.toVersion(compiler.getSourceCompatibility());
        return compiler.getOptions().getRelease().getOrElse(Integer.parseInt(source.getMajorVersion()));
    }
}
