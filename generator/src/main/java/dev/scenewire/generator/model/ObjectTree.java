package dev.scenewire.generator.model;

import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.internal.Heap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Objects that are made together, with the order in which they start: a scene, or one product of a factory. */
public final class ObjectTree {
    private record Pending(@Nullable ObjectModel parent, String name, Blueprint blueprint) {}

    private final TypeIndex index;
    private final List<ObjectModel> objects = new ArrayList<>();
    private final List<ComponentModel> components = new ArrayList<>();
    private final Map<StartPhase, List<ComponentModel>> starts = new EnumMap<>(StartPhase.class);
    private final BitSet started = new BitSet();

    ObjectTree(TypeIndex index, String name, Blueprint blueprint) {
        this.index = index;
        expand(new Pending(null, name, blueprint));
    }

    /** The first object. A scene's stands for the top of the world. */
    public ObjectModel root() {
        return objects.get(0);
    }

    /** A live view of the objects, each after its parent. */
    public List<ObjectModel> objects() {
        return Collections.unmodifiableList(objects);
    }

    /** A live view of the components, in their objects' order. */
    public List<ComponentModel> components() {
        return Collections.unmodifiableList(components);
    }

    /** Writes a blueprint out under {@code parent}. Reserve its size with {@link SceneModel#reserve} first. */
    public ObjectModel add(ObjectModel parent, String name, Blueprint blueprint) {
        return expand(new Pending(parent, name, blueprint));
    }

    /** Has the behaviours among {@code members} constructed in a phase, after those already in it. */
    public void start(StartPhase phase, List<ComponentModel> members) {
        for (ComponentModel member : members) {
            if (index.isBehaviour(member.type())) {
                starts.computeIfAbsent(phase, unused -> new ArrayList<>()).add(member);
                started.set(member.id());
            }
        }
    }

    /** Whether some phase constructs this component. */
    public boolean isStarted(ComponentModel component) {
        return started.get(component.id());
    }

    /** The behaviours of each phase that has any. One that is in several starts in the first. */
    public Map<StartPhase, List<ComponentModel>> startOrder() {
        Map<StartPhase, List<ComponentModel>> order = new EnumMap<>(StartPhase.class);
        BitSet seen = new BitSet();
        starts.forEach((phase, members) -> {
            for (ComponentModel member : members) {
                if (!seen.get(member.id())) {
                    seen.set(member.id());
                    order.computeIfAbsent(phase, unused -> new ArrayList<>()).add(member);
                }
            }
        });
        return order;
    }

    private ObjectModel expand(Pending first) {
        int firstId = objects.size();
        for (Deque<Pending> next = new ArrayDeque<>(List.of(first)); !next.isEmpty(); ) {
            Pending at = next.pop();
            Heap.check(at.blueprint.place());
            ObjectModel object = new ObjectModel(objects.size(), at.name, at.parent, at.blueprint, components.size());
            if (at.parent != null) {
                at.parent.adopt(object);
            }
            objects.add(object);
            components.addAll(object.components());
            new ArrayDeque<>(at.blueprint.children().entrySet())
                    .descendingIterator()
                    .forEachRemaining(child -> next.push(new Pending(object, child.getKey(), child.getValue())));
        }
        return objects.get(firstId);
    }
}
