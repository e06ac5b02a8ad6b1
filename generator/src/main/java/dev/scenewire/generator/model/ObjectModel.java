package dev.scenewire.generator.model;

import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.index.TypeInfo;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One object of a tree. */
public final class ObjectModel implements Element {
    private final int id;
    private final String name;
    private final @Nullable ObjectModel parent;
    private final Blueprint blueprint;
    private final List<ComponentModel> components;
    private @Nullable Map<String, ObjectModel> children;

    ObjectModel(int id, String name, @Nullable ObjectModel parent, Blueprint blueprint, int firstComponentId) {
        this.id = id;
        this.name = name;
        this.parent = parent;
        this.blueprint = blueprint;
        List<ComponentModel> own = new ArrayList<>();
        for (Blueprint.Part part : blueprint.parts()) {
            own.add(new ComponentModel(firstComponentId + own.size(), this, part));
        }
        components = List.copyOf(own);
    }

    @Override
    public int id() {
        return id;
    }

    /** The name; empty for the object that stands for the top of a scene. */
    public String name() {
        return name;
    }

    /** The parent, unless this is its tree's root. */
    public Optional<ObjectModel> parent() {
        return Optional.ofNullable(parent);
    }

    /** What this object was made from. */
    public Blueprint blueprint() {
        return blueprint;
    }

    /** The components, in order. */
    public List<ComponentModel> components() {
        return components;
    }

    /** The component of exactly this type or, failing that, the first of a subtype. */
    public Optional<ComponentModel> component(TypeInfo type, TypeIndex index) {
        List<TypeInfo> meant = blueprint.typesMeantBy(type, index);
        return components.stream()
                .filter(component -> meant.contains(component.type()))
                .findFirst();
    }

    /** The object at a path from here; {@code .} is this object. */
    public Optional<ObjectModel> find(String path) {
        ObjectModel at = this;
        for (String step : path.equals(".") ? new String[0] : path.split("/", -1)) {
            at = at == null || at.children == null ? null : at.children.get(step);
        }
        return Optional.ofNullable(at);
    }

    /** The components of this object and all below it, parents first. */
    public List<ComponentModel> allComponents() {
        List<ComponentModel> all = new ArrayList<>();
        for (Deque<ObjectModel> next = new ArrayDeque<>(List.of(this)); !next.isEmpty(); ) {
            ObjectModel at = next.pop();
            all.addAll(at.components);
            if (at.children != null) {
                new ArrayDeque<>(at.children.values()).descendingIterator().forEachRemaining(next::push);
            }
        }
        return all;
    }

    /** The names from the top down, such as {@code Hud/Score}. */
    public String path() {
        Deque<String> names = new ArrayDeque<>();
        for (ObjectModel at = this; at != null && !at.name.isEmpty(); at = at.parent) {
            names.push(at.name);
        }
        return String.join("/", names);
    }

    ObjectModel ancestor(int distance) {
        ObjectModel at = this;
        for (int i = 0; i < distance; i++) {
            at = at.parent().orElseThrow();
        }
        return at;
    }

    void adopt(ObjectModel child) {
        if (children == null) {
            children = new LinkedHashMap<>();
        }
        if (children.putIfAbsent(child.name, child) != null) {
            throw new IllegalArgumentException("there already is an object " + child.path());
        }
    }
}
