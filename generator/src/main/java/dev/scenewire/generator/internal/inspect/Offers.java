package dev.scenewire.generator.internal.inspect;

import dev.scenewire.generator.form.Choice;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.internal.scene.Binding;
import dev.scenewire.generator.internal.scene.Prefabs;
import dev.scenewire.generator.model.Blueprint;
import dev.scenewire.generator.model.Prefab;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Works out what is valid to pick. */
final class Offers {
    // Prefabs can make millions of objects from a few lines.
    private static final int MOST_OBJECTS = 100_000;

    private final Binding binding;
    private final Prefabs prefabs;
    private final List<Prefab> usablePrefabs;
    private final Map<TypeInfo, String> typeNames = new LinkedHashMap<>();

    Offers(Binding binding, Prefabs prefabs) {
        this.binding = binding;
        this.prefabs = prefabs;
        usablePrefabs = prefabs.usable();
        binding.types().componentTypes().forEach(this::nameOf);
    }

    List<Choice> prefabs(Predicate<Prefab> wanted) {
        return usablePrefabs.stream()
                .filter(wanted)
                .map(prefab -> new Choice(
                        prefab.name(),
                        prefab.blueprint().mainType().map(TypeInfo::simpleName).orElse("")))
                .toList();
    }

    List<Choice> componentTypes(Predicate<TypeInfo> wanted) {
        return typeNames.keySet().stream()
                .filter(wanted)
                .map(type -> new Choice(nameOf(type), type.className().packageName()))
                .toList();
    }

    /** The objects below a scene's or a prefab's top, parents first. */
    List<Catalogue.Target> objectsBelow(Blueprint top) {
        List<Catalogue.Target> found = new ArrayList<>();
        collect(top, "", found);
        return found;
    }

    /** Comes last, so that it has the classes of every object that has been offered. */
    Catalogue catalogue() {
        List<Catalogue.PrefabFile> files = new ArrayList<>();
        prefabs.ownFiles().forEach((name, place) -> {
            List<Catalogue.Target> objects = new ArrayList<>();
            prefabs.bound(name).map(Prefab::blueprint).ifPresent(root -> {
                objects.add(target(".", root));
                collect(root, "", objects);
            });
            files.add(new Catalogue.PrefabFile(name, place.file(), objects, prefabs.usedBy(name)));
        });
        ValueFields fields = new ValueFields(binding);
        List<Catalogue.Component> components = typeNames.keySet().stream()
                .sorted(Comparator.comparing((TypeInfo type) -> !binding.index().isBehaviour(type))
                        .thenComparing(this::nameOf))
                .map(type -> new Catalogue.Component(
                        nameOf(type), type.qualifiedName(), binding.index().supertypes(type), fields.of(type)))
                .toList();
        return new Catalogue(components, prefabs(prefab -> true), files);
    }

    /** Nesting bounds the recursion. */
    private void collect(Blueprint parent, String prefix, List<Catalogue.Target> found) {
        for (Map.Entry<String, Blueprint> child : parent.children().entrySet()) {
            if (found.size() < MOST_OBJECTS) {
                found.add(target(prefix + child.getKey(), child.getValue()));
                collect(child.getValue(), prefix + child.getKey() + "/", found);
            }
        }
    }

    private Catalogue.Target target(String path, Blueprint object) {
        return new Catalogue.Target(
                path, object.parts().stream().map(part -> nameOf(part.type())).toList());
    }

    private String nameOf(TypeInfo type) {
        return typeNames.computeIfAbsent(type, binding.types()::shortestName);
    }
}
