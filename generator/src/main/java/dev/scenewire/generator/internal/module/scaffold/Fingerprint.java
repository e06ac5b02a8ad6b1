package dev.scenewire.generator.internal.module.scaffold;

import dev.scenewire.generator.index.FieldInfo;
import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.module.RootCode;
import java.nio.charset.StandardCharsets;
import java.util.StringJoiner;
import java.util.UUID;

/** Identifies the generated code that reads a baked scene, so that neither is used with another build's. */
final class Fingerprint {
    private Fingerprint() {}

    /** From what decides that code, since rendering the wiring itself would take a tenth of a build. */
    static long of(TypeIndex index, WiringTable table, RootCode root) {
        StringJoiner facts = new StringJoiner("\n");
        table.types().forEach(type -> facts.add(type.name()));
        ValueReaders readers = new ValueReaders(index);
        for (WiringTable.Target target : table.fields()) {
            FieldInfo field = target.field();
            facts.add(target.component().name()).add(field.owner()).add(field.name());
            facts.add(field.isPooled() ? "pooled" : field.type().toString());
        }
        // The readers add what a name does not say: the types in a record, and the constants of an enum.
        table.fields().stream()
                .map(WiringTable.Target::field)
                .filter(field -> !field.isPooled())
                .map(FieldInfo::type)
                .distinct()
                .forEach(readers::read);
        facts.add(readers.methods().toString()).add(root.bindings().toString());
        return UUID.nameUUIDFromBytes(facts.toString().getBytes(StandardCharsets.UTF_8))
                .getLeastSignificantBits();
    }
}
