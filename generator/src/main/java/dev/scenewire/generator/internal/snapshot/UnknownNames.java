package dev.scenewire.generator.internal.snapshot;

import static dev.scenewire.generator.report.Diagnostics.quote;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.index.FieldInfo;
import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.index.TypeRef;
import dev.scenewire.generator.internal.index.SourceFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the types that a file's declarations name and that do not exist, as after a typo or a lost import. */
public final class UnknownNames {
    private final TypeIndex index;
    private final Map<String, Place> found = new LinkedHashMap<>();

    private UnknownNames(TypeIndex index) {
        this.index = index;
    }

    /** Each name as written, with the first declaration that has it. */
    public static Map<String, Place> in(SourceFile file, TypeIndex index) {
        UnknownNames names = new UnknownNames(index);
        file.types().forEach(declared -> index.find(declared.name()).ifPresent(names::check));
        return names.found;
    }

    /** An error for each unknown name that a file has now and did not have earlier. */
    public static List<Diagnostic> added(SourceFile earlier, TypeIndex earlierIndex, SourceFile file, TypeIndex index) {
        Map<String, Place> names = in(file, index);
        names.keySet().removeAll(in(earlier, earlierIndex).keySet());
        return names.entrySet().stream()
                .map(name -> Diagnostic.error(
                        name.getValue(), "cannot find symbol " + quote(name.getKey()), "check its name and its import"))
                .toList();
    }

    private void check(TypeInfo type) {
        type.supertypes().forEach(supertype -> check(supertype, type.place()));
        check(type.annotations(), type.place());
        for (FieldInfo field : type.fields()) {
            check(field.type(), field.place());
            check(field.annotations(), field.place());
        }
    }

    private void check(TypeRef type, Place place) {
        if (type.kind() == TypeRef.Kind.UNRESOLVED) {
            found.putIfAbsent(type.name(), place);
        }
        type.arguments().forEach(argument -> check(argument, place));
    }

    private void check(Set<String> annotations, Place place) {
        annotations.stream()
                .filter(name -> index.find(name).isEmpty())
                .sorted()
                .forEach(name -> found.putIfAbsent(name, place));
    }
}
