package dev.scenewire.gradle.internal;

import dev.scenewire.generator.Project;
import java.io.File;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.gradle.api.file.FileCollection;
import org.jspecify.annotations.Nullable;

/** A verb and its project, in a form that can travel to another JVM. */
public final class Request implements Serializable {
    private static final long serialVersionUID = 1;

    final Verb verb;

    /** The compiler's folder for a verb that weaves or checks, the class that is to be run, or the window's port. */
    final @Nullable String argument;

    private final File folder;
    private final File buildFolder;
    private final File generatedSources;
    private final File classes;
    private final List<File> sourceFolders;
    private final List<File> testFolders;
    private final List<File> classPath;
    private final String encoding;
    private final int release;

    Request(Verb verb, @Nullable String argument, Layout layout) {
        this.verb = verb;
        this.argument = argument;
        folder = layout.getFolder().get().getAsFile();
        buildFolder = layout.getBuildFolder().get().getAsFile();
        generatedSources = layout.getGeneratedSources().get().getAsFile();
        classes = layout.getClasses().get().getAsFile();
        sourceFolders = listOf(layout.getSourceFolders());
        testFolders = listOf(layout.getTestFolders());
        classPath = listOf(layout.getClassPath());
        encoding = layout.getEncoding().get();
        release = layout.getRelease().get();
    }

    /** It has no resource folders, as Gradle keeps resources apart from classes. */
    Project project() {
        return new Project(
                folder.toPath(),
                pathsOf(sourceFolders),
                pathsOf(testFolders),
                List.of(),
                Charset.forName(encoding),
                pathsOf(classPath),
                List.of("--release", String.valueOf(release)),
                buildFolder.toPath(),
                generatedSources.toPath(),
                classes.toPath(),
                false);
    }

    private static List<File> listOf(FileCollection files) {
        return new ArrayList<>(files.getFiles());
    }

    private static List<Path> pathsOf(List<File> files) {
        return files.stream().map(File::toPath).toList();
    }
}
