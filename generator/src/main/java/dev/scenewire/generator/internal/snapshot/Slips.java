package dev.scenewire.generator.internal.snapshot;

import static dev.scenewire.generator.report.Diagnostics.quote;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.index.TypeRef;
import dev.scenewire.generator.internal.index.SourceFile;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** Compares a file with its last clean version, for typos that parse and yet change what other files see of it. */
public final class Slips {
    private Slips() {}

    /** An error where the file's package has stopped matching its folder. */
    public static Optional<Diagnostic> strayPackage(SourceFile earlier, SourceFile file) {
        if (earlier.types().isEmpty() || file.types().isEmpty()) {
            return Optional.empty();
        }
        TypeInfo type = file.types().get(0);
        String was = earlier.types().get(0).className().packageName();
        String now = type.className().packageName();
        if (!isIn(file, was) || was.equals(now)) {
            return Optional.empty();
        }
        return Optional.of(Diagnostic.error(
                type.place(),
                type + " has left the package " + quote(was) + " for " + quote(now) + ", but its file has not moved",
                "mend the 'package' line, or move the file"));
    }

    /** Whether a behaviour has stopped being one because its superclass is unknown. No scene would notice that. */
    public static boolean losesABehaviour(SourceFile file, TypeIndex earlierIndex, TypeIndex index) {
        return file.types().stream()
                .filter(type -> earlierIndex
                        .find(type.name())
                        .filter(earlierIndex::isBehaviour)
                        .isPresent())
                .flatMap(type -> index.find(type.name()).stream())
                .anyMatch(type -> !index.isBehaviour(type)
                        && type.supertypes().stream().anyMatch(above -> above.kind() == TypeRef.Kind.UNRESOLVED));
    }

    private static boolean isIn(SourceFile file, String packageName) {
        return FilenameUtils.getPathNoEndSeparator(file.path()).endsWith("/" + packageName.replace('.', '/'));
    }
}
