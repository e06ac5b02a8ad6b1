package dev.scenewire.generator.internal.pass;

import dev.scenewire.generator.internal.index.LocalAnnotation;
import dev.scenewire.generator.internal.index.ProjectIndex;
import dev.scenewire.generator.internal.index.SourceFile;
import dev.scenewire.generator.report.Diagnostics;
import java.util.List;

/** Reports wrappers on local variables: the one misuse that leaves no trace for the weaver. */
final class LocalWrappers {
    private static final String GENERATOR = "dev.scenewire.wrap.CodeGenerator";

    private LocalWrappers() {}

    static void check(List<SourceFile> sources, ProjectIndex index, Diagnostics diagnostics) {
        for (SourceFile file : sources) {
            for (LocalAnnotation annotation : file.localAnnotations()) {
                index.findAsWritten(annotation.name(), file)
                        .filter(type -> type.annotations().stream().anyMatch(name -> name.startsWith(GENERATOR)))
                        .ifPresent(wrapper -> diagnostics.error(
                                annotation.place(),
                                "@" + annotation.name()
                                        + " is on a local variable, but only fields and methods are wrapped",
                                "remove it, or make the variable a field"));
            }
        }
    }
}
