package dev.scenewire.generator.internal.watch;

import dev.scenewire.generator.Project;
import dev.scenewire.generator.internal.Stamps;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The files that a project's build reads.
 *
 * @param more what the last pass asked for beyond the project's own folders
 */
record WatchList(Project project, Set<Path> more) {
    /** The files and folders. Any of them may be missing. */
    List<Path> paths() {
        return Stream.of(
                        project.sourceFolders(),
                        project.testFolders(),
                        project.resourceFolders(),
                        List.of(project.scenewireFolder()),
                        more)
                .flatMap(Collection::stream)
                .toList();
    }

    /** Leaves out the swap and backup files that editors keep beside sources, and the build's own output. */
    Stamps stamps() throws IOException {
        Set<Path> whole = new HashSet<>(more);
        whole.addAll(project.resourceFolders());
        return Stamps.of(paths(), file -> {
            String name = file.toString();
            boolean read = name.endsWith(".java")
                    || name.endsWith(".yaml")
                    || file.equals(project.lockFile())
                    || whole.stream().anyMatch(file::startsWith);
            return read && !isOutput(file);
        });
    }

    boolean isOutput(Path path) {
        return Stream.of(project.classes(), project.generatedSources(), project.stateFolder())
                .anyMatch(path::startsWith);
    }
}
