package dev.scenewire.generator.internal.scene;

import static dev.scenewire.generator.report.Diagnostics.quote;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.index.TypeRef;
import dev.scenewire.generator.model.Blueprint;
import dev.scenewire.generator.model.Value;
import dev.scenewire.generator.report.Diagnostics;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.apache.commons.lang3.StringUtils;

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
        for (String step : steps) {
            Blueprint child = at.children().get(step);
            if (child == null) {
                if (at.isComplete()) {
                    diagnostics.error(place, "there is no object " + quote(path), fixFor(root, path));
                }
                return Optional.empty();
            }
            at = child;
        }
        return Optional.of(at);
    }

    /** Whether the object has one component that is meant by {@code wanted}. If not, that is reported. */
    public boolean hasOne(Blueprint object, String path, TypeInfo wanted, Place place) {
        return theOne(object, path, wanted, place).isPresent();
    }

    private Optional<TypeInfo> theOne(Blueprint object, String path, TypeInfo wanted, Place place) {
        List<TypeInfo> fitting = object.typesMeantBy(wanted, index);
        if (fitting.size() > 1) {
            diagnostics.error(
                    place,
                    quote(path) + " has several components that are a " + wanted + ": " + names(fitting),
                    "choose one, as in {object: " + path + ", component: " + fitting.get(0) + "}");
        } else if (fitting.isEmpty() && object.isComplete()) {
            List<TypeInfo> all =
                    object.parts().stream().map(Blueprint.Part::type).toList();
            String fix = all.stream()
                    .flatMap(type -> index.fixForMissingAncestor(type).stream())
                    .findFirst()
                    .orElse("add one, or name another object; it has "
                            + (all.isEmpty() ? "no components" : names(all)));
            diagnostics.error(place, quote(path) + " has no component that is a " + wanted, fix);
        }
        return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
    }

    void check(Blueprint root, boolean isScene, Value.Reference reference, TypeRef field) {
        Optional<Blueprint> object = find(root, isScene, reference.path(), reference.place());
        if (object.isPresent() && reference.component() != null) {
            theOne(object.get(), reference.path(), reference.component(), reference.place())
                    .flatMap(component -> new TypeArguments(index).conflict(component, field))
                    .ifPresent(actual -> diagnostics.error(
                            reference.place(),
                            quote(reference.path()) + " has a " + actual + ", and this field needs a " + field,
                            "name another object, or change the field's type"));
        }
    }

    private String fixFor(Blueprint root, String path) {
        String lastStep = path.substring(path.lastIndexOf('/') + 1);
        String[] steps = StringUtils.split(path, "/");
        String[] looseSteps = StringUtils.split(path, "/\\.");
        return mend(root, steps)
                .or(() -> Arrays.equals(steps, looseSteps) ? Optional.empty() : mend(root, looseSteps))
                .or(() -> search(root, (name, object) -> name.equals(lastStep)))
                .or(() -> search(
                        root,
                        (name, object) -> object.parts().stream()
                                .anyMatch(part -> part.type().simpleName().equals(path))))
                .map(Diagnostics::didYouMean)
                .orElse("a path starts at the top of its own file, as in Hud/Score; in a prefab, '.' is its root");
    }

    /** A path that exists, and whose every step is near the one typed. */
    private Optional<String> mend(Blueprint root, String[] steps) {
        List<String> mended = new ArrayList<>();
        Blueprint at = root;
        for (String step : steps) {
            Map<String, Blueprint> children = at.children();
            String name = children.containsKey(step)
                    ? step
                    : diagnostics.nearest(step, children.keySet()).orElse("");
            at = children.get(name);
            if (at == null) {
                return Optional.empty();
            }
            mended.add(name);
        }
        return mended.isEmpty() ? Optional.empty() : Optional.of(String.join("/", mended));
    }

    /** The path of the topmost object that is wanted, by its name or its blueprint. */
    private Optional<String> search(Blueprint root, BiPredicate<String, Blueprint> wanted) {
        if (!diagnostics.maySearch(root.size().objects())) {
            return Optional.empty();
        }
        for (Deque<Map.Entry<String, Blueprint>> next = new ArrayDeque<>(List.of(Map.entry("", root)));
                !next.isEmpty(); ) {
            Map.Entry<String, Blueprint> at = next.remove();
            for (Map.Entry<String, Blueprint> child : at.getValue().children().entrySet()) {
                if (wanted.test(child.getKey(), child.getValue())) {
                    return Optional.of(at.getKey() + child.getKey());
                } else if (!child.getValue().children().isEmpty()) {
                    next.add(Map.entry(at.getKey() + child.getKey() + "/", child.getValue()));
                }
            }
        }
        return Optional.empty();
    }

    private static String names(List<TypeInfo> types) {
        return Diagnostics.list(types.stream().map(TypeInfo::simpleName).toList());
    }
}
