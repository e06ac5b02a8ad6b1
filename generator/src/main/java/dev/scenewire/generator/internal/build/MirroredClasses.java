package dev.scenewire.generator.internal.build;

import dev.scenewire.generator.Project;
import dev.scenewire.generator.internal.index.SourceLookup;
import dev.scenewire.generator.internal.pass.Inputs;
import dev.scenewire.generator.report.Diagnostics;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Classes that are woven in memory, and reach the project's folder only at the end. */
abstract class MirroredClasses implements Classes {
    final Project project;
    final Workbench bench;
    final Diagnostics diagnostics;

    /** What {@link #compile} leaves for the weaver, by relative path. */
    Map<String, byte[]> compiled = Map.of();

    private final Inputs inputs;
    private final List<Path> resourceFolders;
    private Map<String, byte[]> woven = Map.of();

    MirroredClasses(
            Project project, List<Path> resourceFolders, Inputs inputs, Workbench bench, Diagnostics diagnostics)
            throws IOException {
        this.project = project;
        this.resourceFolders = resourceFolders;
        this.inputs = inputs;
        this.bench = bench;
        this.diagnostics = diagnostics;
        bench.forgetClassesIfALibraryChanged();
    }

    @Override
    public final Map<String, byte[]> weave(ClassPathCheck check) throws IOException {
        woven = bench.weaver()
                .weave(
                        compiled,
                        inputs.libraries().classes(),
                        new SourceLookup(inputs::texts),
                        check::against,
                        diagnostics::add);
        return woven;
    }

    @Override
    public final void publish(Map<String, byte[]> resources) throws IOException {
        new ClassesFolder(project).mirror(woven, resources, resourceFolders);
    }
}
