package dev.scenewire.maven;

import dev.scenewire.generator.Project;
import java.io.File;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.model.Resource;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Describes the Maven project to the generator. */
final class Layout {
    private final MavenProject project;
    private final @Nullable String encoding;
    private final @Nullable String release;

    Layout(MavenProject project, @Nullable String encoding, @Nullable String release) {
        this.project = project;
        this.encoding = encoding;
        this.release = release;
    }

    Path generatedSources() {
        return Path.of(project.getBuild().getDirectory(), "generated-sources", "scenewire");
    }

    Path classes() {
        return Path.of(project.getBuild().getOutputDirectory());
    }

    List<Path> classesAndLibraries() {
        List<Path> classPath = new ArrayList<>(List.of(classes()));
        classPath.addAll(libraries());
        return classPath;
    }

    private List<Path> libraries() {
        return project.getArtifacts().stream()
                .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
                .map(Artifact::getFile)
                .map(File::toPath)
                .toList();
    }

    Project game() {
        return describe(project.getCompileSourceRoots(), libraries(), classes());
    }

    Project tests() {
        Path testClasses = Path.of(project.getBuild().getTestOutputDirectory());
        return describe(project.getTestCompileSourceRoots(), classesAndLibraries(), testClasses);
    }

    private Project describe(List<String> sourceRoots, List<Path> classPath, Path classes) {
        Path folder = project.getBasedir().toPath();
        // The compiler adds the annotation processors' folder as it runs, and both passes must see the same sources.
        List<Path> notSources = List.of(generatedSources(), generatedSources().resolveSibling("annotations"));
        return new Project(
                folder,
                sourceRoots.stream()
                        .map(folder::resolve)
                        .filter(root -> !notSources.contains(root))
                        .toList(),
                project.getTestCompileSourceRoots().stream()
                        .map(folder::resolve)
                        .toList(),
                project.getResources().stream()
                        .filter(Layout::isPlainCopy)
                        .map(resource -> folder.resolve(resource.getDirectory()))
                        .toList(),
                encoding == null ? StandardCharsets.UTF_8 : Charset.forName(encoding),
                classPath,
                release == null ? List.of() : List.of("--release", release),
                Path.of(project.getBuild().getDirectory()),
                generatedSources(),
                classes,
                true);
    }

    private static boolean isPlainCopy(Resource resource) {
        return !resource.isFiltering()
                && resource.getTargetPath() == null
                && resource.getIncludes().isEmpty()
                && resource.getExcludes().isEmpty();
    }
}
