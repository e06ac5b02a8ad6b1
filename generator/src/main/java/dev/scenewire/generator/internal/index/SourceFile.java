package dev.scenewire.generator.internal.index;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.generator.index.TypeInfo;
import java.util.List;

/**
 * What one Java file declares. It depends on that file alone, so the names in its types are still unresolved.
 *
 * @param imports as written, such as {@code java.util.List} or {@code java.util.*}
 */
public record SourceFile(
        List<String> imports,
        List<TypeInfo> types,
        List<LocalAnnotation> localAnnotations,
        List<Diagnostic> syntaxErrors) {}
