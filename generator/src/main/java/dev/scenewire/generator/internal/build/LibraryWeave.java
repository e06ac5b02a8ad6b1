package dev.scenewire.generator.internal.build;

import dev.scenewire.generator.Project;
import dev.scenewire.generator.internal.index.SourceLookup;
import dev.scenewire.generator.internal.javac.SourceText;
import dev.scenewire.generator.internal.library.Versions;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.weaver.ClassPath;
import dev.scenewire.weaver.Folders;
import dev.scenewire.weaver.Weaver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Weaves classes that have no scene, such as a library's or the tests', once a build tool has compiled them. */
record LibraryWeave(Project project, Diagnostics diagnostics) {
    void inPlace() throws IOException {
        Folders.deleteDrafts(project.classes());
        try (ClassPath libraries = ClassPath.open(project.classPath())) {
            Versions.requireSameRuntime(project, libraries);
            Weaver.weave(project.classes(), libraries, sourcesOnDemand()).forEach(diagnostics::add);
        }
        checkClassPath(Folders.read(project.classes(), ".class"));
    }

    /** The compiler's own folder stays as it is, and the project's gets the result. */
    void from(Path compiled) throws IOException {
        try (ClassPath libraries = ClassPath.open(project.classPath())) {
            Versions.requireSameRuntime(project, libraries);
            Map<String, byte[]> woven = Weaver.weave(
                    Folders.read(compiled, ".class"), file -> true, libraries, sourcesOnDemand(), diagnostics::add);
            checkClassPath(woven);
            if (!diagnostics.hasErrors()) {
                new ClassesFolder(project).mirror(woven, Map.of(), List.of(compiled));
            }
        }
    }

    private void checkClassPath(Map<String, byte[]> woven) throws IOException {
        if (!diagnostics.hasErrors()) {
            // A module with nothing to build gets no build folder for the notes alone.
            new ClassPathCheck(project, Files.isDirectory(project.buildFolder()))
                    .against(woven)
                    .forEach(diagnostics::add);
        }
    }

    /** Another tool has compiled these sources, so their encoding is not this build's to judge. */
    private SourceLookup sourcesOnDemand() {
        return new SourceLookup(() ->
                SourceText.readAll(project.folder(), project.sourceFolders(), project.encoding(), malformed -> {}));
    }
}
