package dev.scenewire.generator.internal.index;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.index.TypeInfo;
import java.util.List;
import java.util.Map;

/**
 * What one Java file declares. It depends on that file alone, so the names in its types are still unresolved.
 *
 * @param path as diagnostics name it
 * @param imports as written, such as {@code java.util.List} or {@code java.util.*}
 * @param calls the names of the methods that it calls or refers to, each with its first use
 * @param errors what is wrong with it, whatever other files say
 */
public record SourceFile(
        String path,
        List<String> imports,
        List<TypeInfo> types,
        List<LocalAnnotation> localAnnotations,
        Map<String, Place> calls,
        List<Diagnostic> errors) {
    /** Whether an error may be hiding some of what it declares. */
    public boolean isBroken() {
        return !errors.isEmpty();
    }

    /** These declarations, standing in for a file that has {@code others}. */
    public SourceFile withErrors(List<Diagnostic> others) {
        return new SourceFile(path, imports, types, List.of(), calls, others);
    }
}
