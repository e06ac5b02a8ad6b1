package dev.scenewire.generator.internal.build;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.generator.Project;
import dev.scenewire.weaver.ClassPath;
import dev.scenewire.weaver.Weaver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Refuses a class path on which a class goes past a wrapper, or which has a library that another version wove.
 *
 * @param writes whether the generator's notes may change
 */
record ClassPathCheck(Project project, boolean writes) {
    /** Checks the libraries, and any class files among the resources, against the project's woven classes. */
    List<Diagnostic> against(Map<String, byte[]> woven) throws IOException {
        return check(
                woven,
                Stream.concat(project.resourceFolders().stream(), project.classPath().stream())
                        .toList());
    }

    /** Checks a class path that has the project's own classes among its entries. */
    List<Diagnostic> of(List<Path> entries) throws IOException {
        return check(Map.of(), entries);
    }

    private List<Diagnostic> check(Map<String, byte[]> inFront, List<Path> entries) throws IOException {
        try (ClassPath classPath = ClassPath.open(entries)) {
            return Weaver.check(
                    classPath.behind(inFront),
                    project.folder(),
                    project.stateFolder().resolve("jars"),
                    writes);
        }
    }
}
