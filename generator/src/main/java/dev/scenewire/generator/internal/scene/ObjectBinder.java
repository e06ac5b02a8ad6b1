package dev.scenewire.generator.internal.scene;

import static dev.scenewire.generator.report.Diagnostics.quote;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.internal.Heap;
import dev.scenewire.generator.internal.Limits;
import dev.scenewire.generator.internal.yaml.YamlFiles;
import dev.scenewire.generator.model.Blueprint;
import dev.scenewire.generator.model.Prefab;
import dev.scenewire.generator.model.Size;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.yaml.Mapping;
import dev.scenewire.generator.yaml.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the objects of one file into blueprints. It recurses no deeper than the limit on nesting. */
public final class ObjectBinder {
    private static final List<String> OBJECT_KEYS = List.of("prefab", "active", "components", "children");
    private static final List<String> PREFAB_KEYS =
            List.of(YamlFiles.FORMAT, "prefab", "active", "components", "children");

    private record Use(Node node, @Nullable Blueprint base, int depth) {}

    private final Binding binding;
    private final Diagnostics diagnostics;
    private final Prefabs prefabs;
    private final ValueBinder values;
    private final int depthOfFile;
    private final Map<Use, Blueprint> shared = new HashMap<>();

    /** For a file whose root is {@code depthOfFile} levels below the top of the file that first used it. */
    public ObjectBinder(Binding binding, Prefabs prefabs, int depthOfFile) {
        this.binding = binding;
        this.diagnostics = binding.diagnostics();
        this.prefabs = prefabs;
        this.values = new ValueBinder(binding);
        this.depthOfFile = depthOfFile;
    }

    /** The blueprint whose children are a scene's top-level objects. */
    public Blueprint bindScene(Node objects) {
        Map<String, Blueprint> children = new LinkedHashMap<>();
        boolean complete = bindChildren(objects, "'objects'", children, 1);
        Blueprint top = new Blueprint(objects.place(), true, List.of(), children, complete);
        values.checkReferences(top, true);
        return top;
    }

    Blueprint bindPrefab(Mapping file) {
        Blueprint root = read(file, file.place(), "a prefab", PREFAB_KEYS, null, 0);
        values.checkReferences(root, false);
        return root;
    }

    private Blueprint bind(Mapping.Entry entry, @Nullable Blueprint base, int depth) {
        Use use = new Use(entry.value(), base, depth);
        Blueprint blueprint = use.node.isShared() ? shared.get(use) : null;
        if (blueprint == null) {
            blueprint =
                    read(use.node, entry.key().place(), "the object " + quote(entry.name()), OBJECT_KEYS, base, depth);
            if (use.node.isShared()) {
                shared.put(use, blueprint);
            }
        }
        return blueprint;
    }

    private Blueprint read(
            Node node, Place place, String what, List<String> keys, @Nullable Blueprint inherited, int depth) {
        Limits.checkNesting(depthOfFile + depth, place);
        Heap.check(place);
        Mapping mapping = node.asMapping(what, diagnostics);
        boolean complete = mapping.allowKeys(what, keys, diagnostics) && isMappingOrNull(node);
        Blueprint base = inherited;
        Node prefab = mapping.get("prefab");
        if (!prefab.isNull() && inherited != null) {
            diagnostics.error(
                    prefab.place(),
                    what + " already comes from its parent's prefab, so it cannot name another",
                    "remove 'prefab', or give this object a name of its own");
        } else if (!prefab.isNull()) {
            base = prefabs.find(prefab, depthOfFile + depth)
                    .map(Prefab::blueprint)
                    .orElse(null);
            complete &= base != null;
        }
        List<Blueprint.Part> parts = base == null ? new ArrayList<>() : new ArrayList<>(base.parts());
        complete &= bindComponents(mapping.get("components"), parts, depth);
        Map<String, Blueprint> children = base == null ? Map.of() : base.children();
        if (!mapping.get("children").isNull()) {
            children = new LinkedHashMap<>(children);
            complete &= bindChildren(mapping.get("children"), "'children'", children, depth + 1);
        }
        boolean active = mapping.get("active").asBoolean("'active'", base == null || base.isActive(), diagnostics);
        Blueprint blueprint =
                new Blueprint(place, active, parts, children, complete && (base == null || base.isComplete()));
        checkSize(blueprint.size(), place);
        Limits.checkNesting(blueprint.height() + depth - 1, place);
        return blueprint;
    }

    /** Adds to {@code parts}, or sets more fields on those there. Returns whether no component was dropped. */
    private boolean bindComponents(Node node, List<Blueprint.Part> parts, int depth) {
        boolean complete = isMappingOrNull(node);
        Set<TypeInfo> written = new HashSet<>();
        for (Mapping.Entry entry : node.asMapping("'components'", diagnostics).entries()) {
            Place place = entry.key().place();
            Optional<TypeInfo> found = binding.types()
                    .type(entry.name(), place)
                    .filter(type -> binding.types().isComponent(type, place));
            complete &= found.isPresent();
            if (found.isPresent() && written.add(found.get())) {
                merge(
                        new Blueprint.Part(
                                found.get(), place, List.copyOf(values.settings(found.get(), entry.value(), depth))),
                        parts);
            } else if (found.isPresent()) {
                diagnostics.error(
                        place, "this object already has a " + found.get(), "put the second on a child object");
            }
        }
        return complete;
    }

    private static void merge(Blueprint.Part part, List<Blueprint.Part> parts) {
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i).type().equals(part.type())) {
                List<Blueprint.Setting> settings = new ArrayList<>(parts.get(i).settings());
                settings.addAll(part.settings());
                parts.set(i, new Blueprint.Part(part.type(), part.place(), List.copyOf(settings)));
                return;
            }
        }
        parts.add(part);
    }

    /** Adds to {@code children}, or changes those there. Returns whether no child was dropped. */
    private boolean bindChildren(Node node, String what, Map<String, Blueprint> children, int depth) {
        boolean complete = isMappingOrNull(node);
        Size sum = Size.ZERO;
        for (Mapping.Entry entry : node.asMapping(what, diagnostics).entries()) {
            String name = entry.name();
            Blueprint child = bind(entry, children.get(name), depth);
            if (name.isEmpty() || name.equals(".") || name.equals("..") || name.contains("/")) {
                diagnostics.error(
                        entry.key().place(),
                        quote(name) + " cannot be an object's name, because paths could not reach it",
                        "use a name that is not empty, '.' or '..' and has no '/'; nest objects with 'children'");
                complete = false;
            } else {
                children.put(name, child);
            }
            // Checked as it grows, because each use of a prefab costs some work before the total is known.
            sum = sum.plus(child.size());
            checkSize(sum, child.place());
        }
        return complete;
    }

    private static boolean isMappingOrNull(Node node) {
        return node instanceof Mapping || node.isNull();
    }

    private static void checkSize(Size size, Place place) {
        Limits.checkSize(size.objects(), size.components(), size.values(), place);
    }
}
