package dev.scenewire.internal.snapshot;

import dev.scenewire.Behaviour;
import dev.scenewire.SaveException;
import dev.scenewire.SceneObject;
import dev.scenewire.internal.SavedLayout;
import dev.scenewire.internal.TreeLayout;
import dev.scenewire.internal.WovenBehaviour;
import dev.scenewire.internal.schema.SimulationSubscriber;
import dev.scenewire.internal.simulation.Simulated;
import dev.scenewire.internal.stored.MigrationRules;
import dev.scenewire.internal.stored.SavedClass;
import dev.scenewire.internal.util.ChunkedList;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.References;
import dev.scenewire.internal.world.ProductNames;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.internal.world.WorldAccess;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Copies the state of a world or of a product. It is all that a save asks of the thread that ticks. */
public final class Capture {
    private final SaveContext context;
    private final SaveAccess access;
    private final WorldAccess world;
    private final Snapshot snapshot;
    private final Output out;
    private final Map<String, Snapshot.UsedLayout> layouts = new HashMap<>();

    /** The products that have been found, each after the one that it is under, and the numbers of their parents. */
    private final List<SceneObject> products = new ChunkedList<>();

    private int[] parents = new int[16];
    private final List<SceneObject> kept;
    private final List<SceneObject> doomed;

    /** The numbers of the kept and the doomed objects, or -1 for those that have not been met. */
    private final IdentityHashMap<SceneObject, Integer> numbers = new IdentityHashMap<>();

    private final IdentityHashMap<Behaviour, Integer> simulationRanks = new IdentityHashMap<>();

    /** Parents, ages and ranks are written as steps from the one before, which are mostly small. */
    private final long[] lastRanks = new long[SaveAccess.LISTS];

    private final long[] ranks = new long[SaveAccess.LISTS];
    private final boolean whole;
    private long objectCount;

    private Capture(SaveContext context, Header header) {
        this.context = context;
        access = context.access;
        world = context.world;
        snapshot = new Snapshot(header);
        out = snapshot.groups;
        whole = header.world() != null;
        kept = world.keptObjects();
        doomed = new ArrayList<>(access.doomed());
        kept.forEach(object -> numbers.put(object, -1));
        doomed.forEach(object -> numbers.put(object, -1));
    }

    public static Snapshot ofWorld(SaveContext context, Header header) {
        return context.saving.withTrueValues(() -> new Capture(context, header).captureWorld());
    }

    public static Snapshot ofProduct(SaveContext context, SceneObject product) {
        Header header = new Header(context.peer.time(), null);
        return context.saving.withTrueValues(() -> new Capture(context, header).captureProduct(product));
    }

    private Snapshot captureWorld() {
        for (Simulated simulated : context.peer.simulation().all()) {
            simulationRanks.put(simulated.behaviour, simulationRanks.size());
        }
        snapshot.values.reserve(context.lastValueBytes + context.lastValueBytes / 8);
        writeGroup(access.top(), use(access.sceneLayout()));
        writeProducts();
        context.lastValueBytes = snapshot.values.size();
        return snapshot;
    }

    private Snapshot captureProduct(SceneObject product) {
        // A product is often saved because it is about to go, and is not to go again when it is back.
        doomed.remove(product);
        add(product, 0);
        writeProducts();
        for (Object reference : snapshot.values.references()) {
            if (reference != null && References.targetOf(reference) instanceof SceneObject object) {
                findScenePlace(reference, object);
            }
        }
        return snapshot;
    }

    private void writeProducts() {
        int lastParent = 0;
        int lastAge = 0;
        // The list grows as products are found below these.
        for (int i = 0; i < products.size(); i++) {
            SceneObject product = products.get(i);
            Snapshot.UsedLayout used = layoutOf(product);
            int age = access.ageOf(product);
            boolean follows = parents[i] == lastParent && age == lastAge - 1;
            out.writeVarint(2L * used.number() + (follows ? 1 : 2));
            if (!follows) {
                out.writeInt(parents[i] - lastParent);
                out.writeInt(age - lastAge);
            }
            lastParent = parents[i];
            lastAge = age;
            writeGroup(product, used);
        }
        out.writeVarint(0);
        writeNumbers(kept);
        writeNumbers(doomed);
    }

    private void writeNumbers(List<SceneObject> objects) {
        List<Integer> found = objects.stream()
                .map(object -> numbers.getOrDefault(object, -1))
                .filter(number -> number >= 0)
                .toList();
        out.writeCount(found.size());
        found.forEach(out::writeCount);
    }

    private Snapshot.UsedLayout layoutOf(SceneObject product) {
        String name = ProductNames.prefabOf(world, product);
        Snapshot.UsedLayout used = layouts.get(name);
        if (used == null) {
            used = use(Objects.requireNonNull(access.prefabLayout(name), name));
            layouts.put(name, used);
        }
        return used;
    }

    private Snapshot.UsedLayout use(SavedLayout layout) {
        Snapshot.UsedLayout used =
                new Snapshot.UsedLayout(snapshot.layouts.size(), layout, new SavedClass[layout.typeNames.length]);
        snapshot.layouts.add(used);
        return used;
    }

    private void writeGroup(SceneObject first, Snapshot.UsedLayout used) {
        TreeLayout tree = used.layout().tree;
        objectCount += tree.names.length;
        if (objectCount > Restore.MOST_OBJECTS) {
            throw new SaveException("A save holds at most " + Restore.MOST_OBJECTS + " objects. Keep fewer.", null);
        } else if (tree.names.length == 1) {
            writeObject(first, used, 0);
            return;
        }
        @Nullable SceneObject[] members = context.membersOf(first, tree);
        for (int i = 0; i < members.length; i++) {
            SceneObject member = members[i];
            if (member == null) {
                out.writeByte((byte) Codes.DESTROYED);
            } else {
                writeObject(member, used, i);
            }
        }
    }

    private void writeObject(SceneObject object, Snapshot.UsedLayout used, int position) {
        TreeLayout tree = used.layout().tree;
        int number = snapshot.targets.size();
        snapshot.targets.add(object);
        snapshot.objects.set(number);
        SharedObject shared = context.sharedOf(object);
        if (!numbers.isEmpty() && numbers.containsKey(object)) {
            numbers.put(object, number);
        }
        out.writeByte((byte) ((object.isActive() ? Codes.ACTIVE : 0)
                | (object.isActive() != tree.active[position] ? Codes.ACTIVE_CHANGED : 0)
                | (shared != null && shared.wasShared() ? Codes.SPAWNED : 0)
                | (shared != null && shared.isDestroyedWithOwner() ? Codes.DESTROYED_WITH_OWNER : 0)));
        int first = tree.firstComponents[position];
        for (int c = first; c < tree.firstComponents[position + 1]; c++) {
            if (world.component(object, c - first) instanceof Behaviour behaviour) {
                SavedClass type = used.classes()[tree.types[c]];
                if (type == null) {
                    type = Objects.requireNonNull(context.classOf(behaviour, used.layout(), c));
                    used.classes()[tree.types[c]] = type;
                }
                writeBehaviour(behaviour, type);
            }
        }
        for (SceneObject child = world.firstChild(object); child != null; child = world.nextSibling(child)) {
            if (context.peer.isProduct(child)) {
                add(child, number);
            }
        }
    }

    private void add(SceneObject product, int parent) {
        if (products.size() == parents.length) {
            parents = Arrays.copyOf(parents, 2 * parents.length);
        }
        parents[products.size()] = parent;
        products.add(product);
    }

    private void writeBehaviour(Behaviour behaviour, SavedClass type) {
        snapshot.targets.add(behaviour);
        int flags = behaviour.isEnabled() ? 0 : Codes.DISABLED;
        for (int list = 0; whole && list < SaveAccess.LISTS; list++) {
            ranks[list] = rankOf(behaviour, list);
            flags |= ranks[list] < 0 ? 0 : Codes.IN_FIRST_LIST << list;
        }
        out.writeByte((byte) flags);
        for (int list = 0; flags >= Codes.IN_FIRST_LIST << list; list++) {
            if (ranks[list] >= 0) {
                out.writeLong(ranks[list] - lastRanks[list]);
                lastRanks[list] = ranks[list];
            }
        }
        try {
            snapshot.values.begin(type);
            WovenBehaviour.scenewire$saveFieldsOf(behaviour, snapshot.values);
        } catch (RuntimeException | AssertionError | StackOverflowError failure) {
            throw new SaveException("Cannot save " + type.name + " on " + behaviour.object() + ": " + failure, failure);
        }
    }

    private long rankOf(Behaviour behaviour, int list) {
        if (list != SaveAccess.SIMULATION_LIST) {
            return access.rankOf(behaviour, list);
        }
        return simulationRanks.isEmpty() || !(behaviour instanceof SimulationSubscriber)
                ? -1
                : simulationRanks.getOrDefault(behaviour, -1);
    }

    /**
     * A product's references to the scene's own objects go by path, as they may still hold where it is restored. That
     * includes destroyed ones, as a closing world destroys the scene before its products.
     */
    @SuppressWarnings("ReferenceEquality")
    private void findScenePlace(Object reference, SceneObject object) {
        Deque<String> path = new ArrayDeque<>();
        for (SceneObject at = object; at != null; at = at.parent()) {
            if (!world.isInThisWorld(at) || context.peer.isProduct(at)) {
                return;
            }
            path.addFirst(at.name());
        }
        SavedLayout layout = access.sceneLayout();
        int number = layout.findInWorld(path);
        if (number <= 0) {
            return;
        }
        String className = "";
        int first = layout.tree.firstComponents[number];
        int count = Math.min(world.componentCount(object), layout.tree.firstComponents[number + 1] - first);
        for (int c = 0; c < count; c++) {
            if (world.component(object, c) == reference) {
                className = MigrationRules.simpleName(layout.typeNames[layout.tree.types[first + c]]);
            }
        }
        snapshot.scenePlaces.put(reference, new Snapshot.ScenePlace(layout.scene, layout.pathOf(number), className));
    }
}
