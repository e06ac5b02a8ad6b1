package dev.scenewire.generator.internal.inspect;

import dev.scenewire.generator.form.Choice;
import dev.scenewire.generator.form.Field;
import dev.scenewire.generator.index.FieldInfo;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.index.TypeRef;
import dev.scenewire.generator.internal.scene.Binding;
import dev.scenewire.generator.model.ValueKind;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives each field that a file can set the editor that suits its Java type. */
record ValueFields(Binding binding) {
    // Records and pooled types can hold themselves. What lies deeper is shown as it is written.
    private static final int DEEPEST = 3;

    List<Map<String, Object>> of(TypeInfo component) {
        return of(binding.fields().settableFields(component), 0).stream()
                .map(Field::description)
                .toList();
    }

    private List<Field> of(Collection<FieldInfo> fields, int depth) {
        return fields.stream()
                .flatMap(field -> (field.isPooled() ? pooled(field, depth) : of(field.name(), field.type(), depth))
                        .map(editor -> editor.whenAbsent(field.type().toString())).stream())
                .toList();
    }

    private Optional<Field> pooled(FieldInfo field, int depth) {
        return binding.index()
                .find(field.type().name())
                .filter(type -> depth < DEEPEST)
                .map(type -> section(field.name(), binding.fields().settableFields(type), depth));
    }

    private Optional<Field> of(String name, TypeRef declared, int depth) {
        TypeRef type = declared.bound();
        List<TypeRef> inner = type.arguments();
        if (depth > DEEPEST) {
            return Optional.empty();
        }
        return switch (ValueKind.of(type, binding.index())) {
            case BOOLEAN -> Optional.of(choice(name, List.of("true", "false")));
            case BYTE, SHORT, CHAR, INT, LONG, FLOAT, DOUBLE, STRING -> Optional.of(Field.text(name, name));
            case ENUM -> binding.index().find(type.name()).map(found -> choice(name, found.constants()));
            case RECORD ->
                binding.index().find(type.name()).map(found -> section(name, found.componentsIn(type), depth));
            case LIST, SET, ARRAY -> of("item", inner.get(0), depth + 1).map(item -> Field.list(name, name, item));
            case MAP ->
                of("key", inner.get(0), depth + 1)
                        .flatMap(key -> of("value", inner.get(inner.size() - 1), depth + 1)
                                .map(value -> Field.map(name, name, key, value)));
            case OBJECT -> Optional.of(Field.object(name, name));
            case COMPONENT -> Optional.of(Field.reference(name, name, type.name()));
            case UNSUPPORTED -> Optional.empty();
        };
    }

    private Field section(String name, Collection<FieldInfo> fields, int depth) {
        return Field.section(name, name, of(fields, depth + 1).toArray(Field[]::new));
    }

    private static Field choice(String name, List<String> values) {
        return Field.choice(name, name, values.stream().map(Choice::of).toList());
    }
}
