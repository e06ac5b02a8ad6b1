package dev.scenewire.generator.internal.build;

import dev.scenewire.generator.Project;
import dev.scenewire.generator.internal.javac.Javac;
import dev.scenewire.generator.internal.javac.SourceText;
import dev.scenewire.generator.internal.pass.Inputs;
import dev.scenewire.generator.report.Diagnostics;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Classes that a build tool has compiled into a folder of its own. Woven copies go into the project's. */
final class CopiedClasses extends MirroredClasses {
    CopiedClasses(Project project, Path folder, Inputs inputs, Workbench bench, Diagnostics diagnostics)
            throws IOException {
        // Annotation processors leave resources beside the classes.
        super(project, List.of(folder), inputs, bench, diagnostics);
        compiled = bench.compilerOutput().read(folder, inputs.files());
    }

    @Override
    public void compile(List<SourceText> sources, boolean changed) throws IOException {
        if (changed) {
            Map<String, byte[]> next = new TreeMap<>(compiled);
            next.putAll(Javac.classesOf(sources, compiled, project, diagnostics::add));
            compiled = next;
        }
    }
}
