package dev.scenewire.generator.internal.module.scaffold;

import dev.scenewire.generator.index.FieldInfo;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.model.ComponentModel;
import dev.scenewire.generator.model.ObjectTree;
import dev.scenewire.generator.model.SceneModel;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Numbers the component classes and fields that a scene uses. They go by name, so moving objects about or changing a
 * value leaves the generated code as it is.
 */
final class WiringTable {
    /** How many types, and how many fields, one generated class serves: few enough for the JIT to compile its methods. */
    static final int PART_SIZE = 200;

    /** A field of a component class, which may have inherited it. */
    record Target(TypeInfo component, FieldInfo field) {
        private List<String> key() {
            return List.of(component.name(), field.owner(), field.name());
        }
    }

    private final List<TypeInfo> types;
    private final List<Target> fields;
    private final Map<TypeInfo, Integer> typeNumbers = new HashMap<>();
    private final Map<List<String>, Integer> fieldNumbers = new HashMap<>();

    WiringTable(SceneModel model) {
        Map<List<String>, Target> targets = new HashMap<>();
        for (ObjectTree tree : model.allTrees()) {
            for (ComponentModel component : tree.components()) {
                typeNumbers.put(component.type(), 0);
                for (ComponentModel.Assignment assignment : component.assignments()) {
                    Target target = new Target(component.type(), assignment.field());
                    targets.putIfAbsent(target.key(), target);
                }
            }
        }
        types = typeNumbers.keySet().stream()
                .sorted(Comparator.comparing(TypeInfo::name))
                .toList();
        fields = targets.values().stream()
                .sorted(Comparator.comparing((Target target) -> target.component.name())
                        .thenComparing(target -> target.field.name())
                        .thenComparing(target -> target.field.owner()))
                .toList();
        for (int i = 0; i < types.size(); i++) {
            typeNumbers.put(types.get(i), i);
        }
        fields.forEach(target -> fieldNumbers.put(target.key(), fieldNumbers.size()));
    }

    List<TypeInfo> types() {
        return types;
    }

    List<Target> fields() {
        return fields;
    }

    int numberOf(TypeInfo type) {
        return Objects.requireNonNull(typeNumbers.get(type));
    }

    int numberOf(TypeInfo component, FieldInfo field) {
        return Objects.requireNonNull(fieldNumbers.get(new Target(component, field).key()));
    }
}
