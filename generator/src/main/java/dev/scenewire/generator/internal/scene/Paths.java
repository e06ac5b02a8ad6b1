package dev.scenewire.generator.internal.scene;

import static dev.scenewire.generator.report.Diagnostics.quote;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.model.Blueprint;
import dev.scenewire.generator.model.Value;
import dev.scenewire.generator.report.Diagnostics;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks paths against blueprints, so that a prefab's are checked once however often it is used. */
public final class Paths {
    private final TypeIndex index;
    private final Diagnostics diagnostics;

    Paths(TypeIndex index, Diagnostics diagnostics) {
        this.index = index;
        this.diagnostics = diagnostics;
    }

    /** The object at a path. One that is missing is reported. The top of a scene is no object, so it has no '.'. */
    public Optional<Blueprint> find(Blueprint root, boolean isScene, String path, Place place) {
        List<String> steps = path.equals(".") && !isScene ? List.of() : List.of(path.split("/", -1));
        Blueprint at = root;
        for (int i = 0; i < steps.size(); i++) {
            Blueprint child = at.children().get(steps.get(i));
            if (child == null) {
                if (at.isComplete()) {
                    diagnostics.error(place, "there is no object " + quote(path), fixFor(root, at, steps, i));
                }
                return Optional.empty();
            }
            at = child;
        }
        return Optional.of(at);
    }

    /** Whether the object has one component that is meant by {@code wanted}. If not, that is reported. */
    public boolean hasOne(Blueprint object, String path, TypeInfo wanted, Place place) {
        List<TypeInfo> all = object.parts().stream().map(Blueprint.Part::type).toList();
        List<TypeInfo> fitting = all.contains(wanted)
                ? List.of(wanted)
                : all.stream()
                        .filter(type -> index.isSubtype(type, wanted.name()))
                        .toList();
        if (fitting.size() > 1) {
            diagnostics.error(
                    place,
                    quote(path) + " has several components that are a " + wanted + ": " + names(fitting),
                    "choose one, as in {object: " + path + ", component: " + fitting.get(0) + "}");
        } else if (fitting.isEmpty() && object.isComplete()) {
            diagnostics.error(
                    place,
                    quote(path) + " has no component that is a " + wanted,
                    "add one, or name another object; it has " + (all.isEmpty() ? "no components" : names(all)));
        }
        return fitting.size() == 1;
    }

    void check(Blueprint root, boolean isScene, Value.Reference reference) {
        Optional<Blueprint> object = find(root, isScene, reference.path(), reference.place());
        if (object.isPresent() && reference.component() != null) {
            hasOne(object.get(), reference.path(), reference.component(), reference.place());
        }
    }

    private String fixFor(Blueprint root, Blueprint parent, List<String> steps, int failed) {
        return diagnostics
                .nearest(steps.get(failed), parent.children().keySet())
                .map(name -> {
                    List<String> mended = new ArrayList<>(steps);
                    mended.set(failed, name);
                    return String.join("/", mended);
                })
                .or(() -> search(root, steps.get(steps.size() - 1)))
                .map(Diagnostics::didYouMean)
                .orElse("a path starts at the top of its own file, as in Hud/Score; in a prefab, '.' is its root");
    }

    /** The path of the topmost object with this name. */
    private Optional<String> search(Blueprint root, String name) {
        if (!diagnostics.maySearch(root.size().objects())) {
            return Optional.empty();
        }
        for (Deque<Map.Entry<String, Blueprint>> next = new ArrayDeque<>(List.of(Map.entry("", root)));
                !next.isEmpty(); ) {
            Map.Entry<String, Blueprint> at = next.remove();
            if (at.getValue().children().containsKey(name)) {
                return Optional.of(at.getKey() + name);
            }
            at.getValue().children().forEach((childName, child) -> {
                if (!child.children().isEmpty()) {
                    next.add(Map.entry(at.getKey() + childName + "/", child));
                }
            });
        }
        return Optional.empty();
    }

    private static String names(List<TypeInfo> types) {
        return Diagnostics.list(types.stream().map(TypeInfo::simpleName).toList());
    }
}
