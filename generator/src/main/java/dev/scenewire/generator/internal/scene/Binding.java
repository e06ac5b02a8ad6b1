package dev.scenewire.generator.internal.scene;

import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.internal.index.ProjectIndex;
import dev.scenewire.generator.internal.library.Library;
import dev.scenewire.generator.report.Diagnostics;
import java.io.IOException;
import java.util.List;

/** The look-ups that all the files of one pass share. */
public record Binding(
        TypeIndex index,
        Diagnostics diagnostics,
        TypeLookup types,
        FieldLookup fields,
        TypeSupport support,
        Paths paths) {
    public static Binding of(ProjectIndex index, String packageName, List<Library> libraries, Diagnostics diagnostics)
            throws IOException {
        return new Binding(
                index,
                diagnostics,
                new TypeLookup(index, packageName, libraries, diagnostics),
                new FieldLookup(index, diagnostics),
                new TypeSupport(index, packageName, diagnostics),
                new Paths(index, diagnostics));
    }
}
