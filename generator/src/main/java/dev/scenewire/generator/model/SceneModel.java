package dev.scenewire.generator.model;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.internal.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** All that one scene bakes: its own tree, the trees that it can make at run time, and lists for the root to read. */
public final class SceneModel {
    private final TypeIndex index;
    private final ObjectTree tree;
    private final Map<String, ObjectTree> templates = new LinkedHashMap<>();
    private final Map<String, List<Element>> exports = new LinkedHashMap<>();
    private Size size;

    /** Writes out a scene, given the blueprint whose children are its top-level objects. */
    public SceneModel(TypeIndex index, Blueprint top) {
        this.index = index;
        size = new Size(
                top.size().objects() - 1, top.size().components(), top.size().values());
        tree = new ObjectTree(index, "", top);
    }

    /** The scene's own objects. */
    public ObjectTree tree() {
        return tree;
    }

    /** The tree that the root's {@code createPrefab} makes for this prefab's name. The first call adds it. */
    public ObjectTree template(Prefab prefab, Place place) {
        return templates.computeIfAbsent(prefab.name(), unused -> {
            reserve(prefab.blueprint().size(), place);
            return new ObjectTree(index, prefab.shortName(), prefab.blueprint());
        });
    }

    /** The templates by prefab name. */
    public Map<String, ObjectTree> templates() {
        return Collections.unmodifiableMap(templates);
    }

    /** The scene's tree, then the templates. */
    public List<ObjectTree> allTrees() {
        List<ObjectTree> all = new ArrayList<>(List.of(tree));
        all.addAll(templates.values());
        return all;
    }

    /** Counts objects that are about to be added. Past the scene's limits, it ends the pass with an error. */
    public void reserve(Size extra, Place place) {
        size = size.plus(extra);
        Limits.checkSize(size.objects(), size.components(), size.values(), place);
    }

    /** Bakes a list of the scene's own elements, which the root's start-up code can then ask for by name. */
    public void export(String name, List<? extends Element> members) {
        if (exports.putIfAbsent(name, List.copyOf(members)) != null) {
            throw new IllegalArgumentException("there already is a list named " + name);
        }
    }

    /** The exported lists by name. */
    public Map<String, List<Element>> exports() {
        return Collections.unmodifiableMap(exports);
    }
}
