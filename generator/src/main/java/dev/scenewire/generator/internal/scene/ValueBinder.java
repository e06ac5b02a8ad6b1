package dev.scenewire.generator.internal.scene;

import static dev.scenewire.generator.report.Diagnostics.quote;

import dev.scenewire.generator.index.FieldInfo;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.index.TypeRef;
import dev.scenewire.generator.internal.Heap;
import dev.scenewire.generator.model.Blueprint;
import dev.scenewire.generator.model.Value;
import dev.scenewire.generator.model.ValueKind;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.yaml.Mapping;
import dev.scenewire.generator.yaml.Node;
import dev.scenewire.generator.yaml.Scalar;
import dev.scenewire.generator.yaml.Sequence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads the field values of one file. A value with a reported error gives nothing. */
public final class ValueBinder {
    private record Use(Node node, TypeRef type) {}

    private record Unchecked(Value.Reference reference, TypeRef field) {}

    private final Binding binding;
    private final Diagnostics diagnostics;
    private final Literals literals;
    private final Map<Use, Optional<Value>> shared = new HashMap<>();
    private final List<Unchecked> references = new ArrayList<>();

    public ValueBinder(Binding binding) {
        this.binding = binding;
        diagnostics = binding.diagnostics();
        literals = new Literals(diagnostics);
    }

    /** The settings in a mapping of field names to values, for an object {@code depth} levels below the file's root. */
    public List<Blueprint.Setting> settings(TypeInfo component, Node fields, int depth) {
        List<Blueprint.Setting> settings = new ArrayList<>();
        for (Mapping.Entry entry :
                fields.asMapping("the fields of " + component, diagnostics).entries()) {
            Node node = entry.value();
            binding.fields()
                    .field(component, entry.name(), entry.key().place())
                    .ifPresent(field -> fieldValue(field, entry)
                            .ifPresent(
                                    value -> settings.add(new Blueprint.Setting(field, value, depth, node.weight()))));
        }
        return settings;
    }

    /** Reports each reference read so far that leads nowhere from {@code root}. */
    public void checkReferences(Blueprint root, boolean isScene) {
        references.forEach(use -> binding.paths().check(root, isScene, use.reference, use.field));
        references.clear();
    }

    private Optional<Value> fieldValue(FieldInfo field, Mapping.Entry entry) {
        if (field.isPooled()) {
            String what = "the values for the @WirePool field " + field + "'s own instance";
            return Optional.of(new Value.Overrides(entry.value().asMapping(what, diagnostics)));
        }
        return binding.support().check(field, entry.key())
                ? bind(entry.value(), field.type(), field.toString())
                : Optional.empty();
    }

    private Optional<Value> bind(Node node, TypeRef type, String what) {
        if (!node.isShared()) {
            return read(node, type.bound(), what);
        }
        Use use = new Use(node, type);
        Optional<Value> value = shared.get(use);
        if (value == null) {
            value = read(node, type.bound(), what);
            shared.put(use, value);
        }
        return value;
    }

    private Optional<Value> read(Node node, TypeRef type, String what) {
        Heap.check(node.place());
        ValueKind kind = ValueKind.of(type, binding.index());
        if (node.isNull() && type.kind() == TypeRef.Kind.PRIMITIVE) {
            node.mismatch(what, "of type " + type, "give it a value, or leave the key out", diagnostics);
            return Optional.empty();
        }
        boolean collection =
                kind == ValueKind.ARRAY || kind == ValueKind.LIST || kind == ValueKind.SET || kind == ValueKind.MAP;
        // Nothing after the colon is an empty section; only a written null is a null collection.
        if (node.isNull() && !(collection && ((Scalar) node).text().isEmpty())) {
            return Optional.of(Value.NULL);
        }
        return switch (kind) {
            case ARRAY, LIST, SET ->
                items(node.asList(what, diagnostics).stream()
                        .map(item -> bind(item, type.arguments().get(0), what))
                        .toList());
            case MAP -> map(node.asMapping(what, diagnostics), type, what);
            case RECORD -> record(node, type, what);
            case ENUM -> literals.constant(node, declared(type), what).map(Value.Literal::new);
            case OBJECT, COMPONENT -> reference(node, type, kind, what);
            default -> literals.read(node, kind, what).map(Value.Literal::new);
        };
    }

    private Optional<Value> map(Mapping mapping, TypeRef type, String what) {
        List<Optional<Value>> parts = new ArrayList<>();
        Set<Value> keys = new HashSet<>();
        for (Mapping.Entry entry : mapping.entries()) {
            // A key is never null, so 'null' and '~' stay text.
            Scalar text = new Scalar(entry.key().place(), false, entry.name(), false);
            Optional<Value> key = bind(text, type.arguments().get(0), "a key of " + what);
            if (key.isPresent() && !keys.add(key.get())) {
                String rule = "duplicate key " + quote(entry.name()) + " in " + what;
                diagnostics.error(text.place(), rule, "an earlier key means the same; remove one");
            }
            parts.add(key);
            parts.add(bind(entry.value(), type.arguments().get(1), what));
        }
        return items(parts);
    }

    private Optional<Value> record(Node node, TypeRef type, String what) {
        List<FieldInfo> components = declared(type).componentsIn(type);
        List<String> names = components.stream().map(FieldInfo::name).toList();
        Map<String, Node> given = new HashMap<>();
        boolean keysKnown = true;
        if (node instanceof Sequence list && list.items().size() == names.size()) {
            for (int i = 0; i < names.size(); i++) {
                given.put(names.get(i), list.items().get(i));
            }
        } else if (node instanceof Mapping mapping) {
            keysKnown = mapping.allowKeys(type.toString(), names, diagnostics);
            mapping.entries().forEach(entry -> given.put(entry.name(), entry.value()));
        } else {
            String fix = "write {" + String.join(": ..., ", names) + ": ...}, or a list of those " + names.size();
            node.mismatch(what, "a " + type, fix, diagnostics);
            return Optional.empty();
        }
        List<String> missing =
                names.stream().filter(name -> !given.containsKey(name)).toList();
        if (keysKnown && !missing.isEmpty()) {
            String rule = "this " + type + " lacks " + Diagnostics.list(missing);
            diagnostics.error(node.place(), rule, "a record has no defaults, so give every component");
        }
        return items(components.stream()
                .map(component -> Optional.ofNullable(given.get(component.name()))
                        .flatMap(value -> bind(value, component.type(), component.toString())))
                .toList());
    }

    private Optional<Value> reference(Node node, TypeRef type, ValueKind kind, String what) {
        TypeInfo wanted = kind == ValueKind.OBJECT ? null : declared(type);
        Node path = node;
        if (wanted != null
                && node instanceof Mapping mapping
                && !mapping.get("object").isNull()) {
            mapping.allowKeys("a reference", List.of("object", "component"), diagnostics);
            path = mapping.get("object");
            Node choice = mapping.get("component");
            if (!choice.isNull()) {
                wanted = chosenComponent(choice, wanted, what).orElse(null);
                if (wanted == null) {
                    return Optional.empty();
                }
            }
        }
        if (!(path instanceof Scalar text)) {
            String fix = "write a path such as Hud/Score; for a value written in place, make " + type + " a record";
            path.mismatch(what, "the path of an object", fix, diagnostics);
            return Optional.empty();
        }
        Value.Reference reference = new Value.Reference(text.text(), wanted, text.place());
        references.add(new Unchecked(reference, type));
        return Optional.of(reference);
    }

    private Optional<TypeInfo> chosenComponent(Node choice, TypeInfo fieldType, String what) {
        Optional<TypeInfo> chosen = choice.asText("'component'", diagnostics)
                .flatMap(name -> binding.types().type(name, choice.place()));
        if (chosen.isPresent() && !binding.index().isSubtype(chosen.get(), fieldType.name())) {
            diagnostics.error(choice.place(), what + " cannot hold a " + chosen.get(), "name a kind of " + fieldType);
            return Optional.empty();
        }
        return chosen;
    }

    private TypeInfo declared(TypeRef type) {
        return binding.index().find(type.name()).orElseThrow();
    }

    private static Optional<Value> items(List<Optional<Value>> parts) {
        return parts.stream().allMatch(Optional::isPresent)
                ? Optional.of(new Value.Items(
                        parts.stream().map(Optional::orElseThrow).toList()))
                : Optional.empty();
    }
}
