package dev.scenewire.generator.internal.module.scaffold;

import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.internal.module.ByteSink;
import dev.scenewire.generator.model.ComponentModel;
import dev.scenewire.generator.model.Element;
import dev.scenewire.generator.model.ObjectModel;
import dev.scenewire.generator.model.ObjectTree;
import dev.scenewire.generator.model.SceneModel;
import dev.scenewire.generator.model.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a scene model in the format of docs/baked-format.md. */
final class Baker {
    private static final int MAGIC = 0x53434e57;
    private static final int VERSION = 1;
    private static final int NULL = 0;
    private static final int FALSE = 1;
    private static final int TRUE = 2;
    private static final int INTEGER = 3;
    private static final int FLOAT = 4;
    private static final int DOUBLE = 5;
    private static final int STRING = 6;
    private static final int ITEMS = 7;
    private static final int OBJECT = 8;
    private static final int COMPONENT = 9;

    private final TypeIndex index;
    private final WiringTable table;
    private final Map<String, Integer> strings = new LinkedHashMap<>();

    Baker(TypeIndex index, WiringTable table) {
        this.index = index;
        this.table = table;
    }

    byte[] bake(SceneModel model, long fingerprint) {
        ByteSink body = new ByteSink();
        body.varint(WiringTable.PART_SIZE);
        body.varint(table.types().size());
        table.types().forEach(type -> name(type.name(), body));
        body.varint(table.fields().size());
        table.fields().forEach(target -> name(target.field().toString(), body));
        body.sized(scene(model));
        body.varint(model.templates().size());
        model.templates().forEach((prefab, template) -> {
            ByteSink out = tree(template);
            list(template.startOrder().values().stream().flatMap(List::stream).toList(), out);
            name(prefab, body);
            body.sized(out.toByteArray());
        });

        ByteSink checked = new ByteSink();
        checked.bigEndian(fingerprint, Long.BYTES);
        checked.varint(strings.size());
        strings.keySet().forEach(checked::text);
        checked.writeBytes(body.toByteArray());
        return checked.withHeader(MAGIC, VERSION);
    }

    private byte[] scene(SceneModel model) {
        Map<String, List<? extends Element>> lists = new LinkedHashMap<>(model.exports());
        model.tree().startOrder().forEach((phase, members) -> lists.put(RootClass.listOf(phase), members));
        ByteSink out = tree(model.tree());
        out.varint(lists.size());
        lists.forEach((listName, members) -> {
            name(listName, out);
            list(members, out);
        });
        return out.toByteArray();
    }

    private ByteSink tree(ObjectTree tree) {
        ByteSink out = new ByteSink();
        out.varint(tree.objects().size());
        out.varint(tree.components().size());
        for (ObjectModel object : tree.objects()) {
            object.parent().ifPresent(parent -> out.varint(parent.id()));
            name(object.name(), out);
            literal(object.blueprint().isActive(), out);
            out.varint(object.components().size());
            object.components().forEach(component -> out.varint(table.numberOf(component.type())));
        }
        ByteSink assignments = new ByteSink();
        int count = 0;
        for (ComponentModel component : tree.components()) {
            for (ComponentModel.Assignment assignment : component.assignments()) {
                assignments.varint(component.id());
                assignments.varint(table.numberOf(component.type(), assignment.field()));
                value(assignment.value(), assignment.scope(), assignments);
                count++;
            }
        }
        out.varint(count);
        out.writeBytes(assignments.toByteArray());
        return out;
    }

    private void value(Value value, ObjectModel scope, ByteSink out) {
        if (value instanceof Value.Literal literal) {
            literal(literal.value(), out);
        } else if (value instanceof Value.Items items) {
            out.write(ITEMS);
            out.varint(items.items().size());
            items.items().forEach(item -> value(item, scope, out));
        } else if (value instanceof Value.Reference reference) {
            ObjectModel object = scope.find(reference.path()).orElseThrow();
            element(
                    reference.component() == null
                            ? object
                            : object.component(reference.component(), index).orElseThrow(),
                    out);
        } else {
            element(((Value.Link) value).target(), out);
        }
    }

    private void literal(@Nullable Object value, ByteSink out) {
        if (value == null) {
            out.write(NULL);
        } else if (value instanceof Boolean truth) {
            out.write(truth ? TRUE : FALSE);
        } else if (value instanceof Long number) {
            out.write(INTEGER);
            out.varint((number << 1) ^ (number >> 63));
        } else if (value instanceof Float number) {
            out.write(FLOAT);
            out.bigEndian(Float.floatToIntBits(number), Float.BYTES);
        } else if (value instanceof Double number) {
            out.write(DOUBLE);
            out.bigEndian(Double.doubleToLongBits(number), Double.BYTES);
        } else {
            out.write(STRING);
            name((String) value, out);
        }
    }

    private static void list(List<? extends Element> members, ByteSink out) {
        out.varint(members.size());
        members.forEach(member -> element(member, out));
    }

    private static void element(Element element, ByteSink out) {
        out.write(element instanceof ObjectModel ? OBJECT : COMPONENT);
        out.varint(element.id());
    }

    private void name(String text, ByteSink out) {
        out.varint(strings.computeIfAbsent(text, unused -> strings.size()));
    }
}
