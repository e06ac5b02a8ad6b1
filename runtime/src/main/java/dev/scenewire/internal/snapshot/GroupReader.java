package dev.scenewire.internal.snapshot;

import dev.scenewire.Behaviour;
import dev.scenewire.SceneObject;
import dev.scenewire.internal.SavedLayout;
import dev.scenewire.internal.TreeLayout;
import dev.scenewire.internal.stored.MigrationRules;
import dev.scenewire.internal.util.ChunkedList;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.internal.world.WorldAccess;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes a save's products, and gives every object and behaviour its flags and values. It starts and shares nothing. */
final class GroupReader {
    /** A product that has been made. */
    static final class Made {
        final WorldAccess.Product product;
        final @Nullable Made parent;
        final int age;
        final int firstTarget;
        boolean spawned;
        boolean listed;

        Made(WorldAccess.Product product, @Nullable Made parent, int age, int firstTarget) {
            this.product = product;
            this.parent = parent;
            this.age = age;
            this.firstTarget = firstTarget;
        }
    }

    final List<Made> products = new ChunkedList<>();
    final List<SceneObject> kept = new ArrayList<>();
    final List<SceneObject> doomed = new ArrayList<>();

    /** The scene's own objects that the save has destroyed. A product's are removed as it is read. */
    final List<SceneObject> destroyed = new ArrayList<>();

    /** The shared objects whose {@code setDestroyedWithOwner} differs from what a scene or a spawn gives them. */
    final Set<SceneObject> unusualWithOwner = new HashSet<>();

    final RunOrder order = new RunOrder();

    private final SaveContext context;
    private final SaveReader save;
    private final Input in;
    private final Targets targets;
    private final @Nullable TemplateMatch[] matches;
    private final TemplateMatch.PathBudget budget = new TemplateMatch.PathBudget();

    private final SavedValues values;
    private long objectCount;

    GroupReader(SaveContext context, SaveReader save) {
        this.context = context;
        this.save = save;
        in = save.groups;
        targets = new Targets(context, save.mismatches.rules);
        matches = new TemplateMatch[save.templates.size()];
        values = new SavedValues(context, save, targets);
    }

    void readWorld() {
        SavedLayout layout = context.access.sceneLayout();
        readGroup(new TemplateMatch(save.templates.get(0), layout, "", save, budget), context.access.top(), null);
        readProducts(null);
    }

    void readProduct(@Nullable SceneObject parent) {
        readProducts(parent);
        if (products.isEmpty()) {
            throw save.source.refused("holds a product that the migration drops, and so nothing to restore", null);
        }
    }

    private void readProducts(@Nullable SceneObject firstParent) {
        long parentNumber = 0;
        int age = 0;
        for (int code; (code = in.readIndex(2 * matches.length + 1, "a prefab's number")) != 0; ) {
            TemplateMatch match = matchOf((code - 1) / 2);
            boolean follows = code % 2 == 1;
            parentNumber += follows ? 0 : in.readInt();
            age += follows ? -1 : in.readInt();
            boolean first = targets.size() == 0;
            Object parent = first ? firstParent : targets.require(parentNumber);
            Made made = null;
            if (parent instanceof Behaviour) {
                throw Violation.malformed("a product's parent is no object");
            } else if (match.layout != null && (first || parent != null)) {
                Made above = first ? null : productWith(parentNumber);
                made = make(match, (SceneObject) parent, above, age);
            }
            readGroup(match, made == null ? null : made.product.object(), made);
        }
        readObjects(kept);
        readObjects(doomed);
        if (!kept.stream().allMatch(context.peer::isProduct)) {
            throw Violation.malformed("a kept object is no product");
        }
        in.expectEnd();
        values.readAll();
        save.requireAllPlaced();
    }

    /** The product that a target with a place is part of, or null for the scene. */
    private @Nullable Made productWith(long target) {
        if (products.isEmpty() || target < products.get(0).firstTarget) {
            return null;
        }
        int low = 0;
        for (int high = products.size() - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            low = products.get(middle).firstTarget <= target ? middle : low;
            high = low == middle ? high : middle - 1;
        }
        return products.get(low);
    }

    private void readObjects(List<SceneObject> objects) {
        for (int left = in.readCount(); left > 0; left--) {
            Object target = targets.require(in.readVarint());
            if (target instanceof Behaviour || target == context.access.top()) {
                throw Violation.malformed("what is kept or about to go is no object");
            } else if (target instanceof SceneObject object && !object.isDestroyed()) {
                objects.add(object);
            }
        }
    }

    private Made make(TemplateMatch match, @Nullable SceneObject parent, @Nullable Made above, int age) {
        objectCount += Objects.requireNonNull(match.layout).names.length;
        if (objectCount > Restore.MOST_OBJECTS) {
            throw save.source.refused("would make more than " + Restore.MOST_OBJECTS + " objects", null);
        }
        SceneObject holder = parent == context.access.top() ? null : parent;
        Made made = new Made(
                Objects.requireNonNull(context.world.make(match.productName, holder)), above, age, targets.size());
        products.add(made);
        return made;
    }

    /** A world's products come from the scene that made them. One that travels alone prefers the scene that it enters. */
    private TemplateMatch matchOf(int number) {
        TemplateMatch known = matches[number];
        if (known != null) {
            return known;
        }
        Template template = save.templates.get(number);
        MigrationRules rules = save.mismatches.rules;
        String name = rules.follow(template.prefab(), prefab -> {
            String here = ifKnown(prefab);
            String origin = here != null && save.header.world() == null
                    ? null
                    : rules.follow(template.scene(), scene -> ifKnown(context.access.productName(scene, prefab)));
            return origin == null ? here : origin;
        });
        if (name == null) {
            save.mismatches.report(template.prefab(), "no factory has that prefab");
        }
        SavedLayout layout = name == null ? null : context.access.prefabLayout(name);
        TemplateMatch match = new TemplateMatch(template, layout, name == null ? "" : name, save, budget);
        matches[number] = match;
        return match;
    }

    private @Nullable String ifKnown(String productName) {
        return context.access.prefabLayout(productName) == null ? null : productName;
    }

    /** {@code first} is null for a product that is not made. */
    private void readGroup(TemplateMatch match, @Nullable SceneObject first, @Nullable Made made) {
        SavedLayout layout = first == null ? null : match.layout;
        @Nullable
        SceneObject[] members = first == null || layout == null || layout.names.length == 1
                ? null
                : context.membersOf(first, layout.tree);
        BitSet gone = null;
        for (int i = 0; i < match.objects.length; i++) {
            int position = match.objects[i];
            SceneObject object = position == TemplateMatch.NONE ? null : members == null ? first : members[position];
            int flags = in.readIndex(Codes.OBJECT_FLAGS + 1, "an object's flags");
            if ((flags & Codes.DESTROYED) == 0) {
                readObject(match, i, object, flags, first != null, made);
            } else if (i == 0) {
                throw Violation.malformed("a scene or a product is destroyed as a whole");
            } else if (object != null) {
                gone = gone == null ? new BitSet() : gone;
                gone.set(position);
            } else if (first != null) {
                match.reportObject(i);
            }
        }
        if (gone != null && layout != null && members != null) {
            destroy(match, layout.tree, members, gone, made != null);
        }
    }

    private void destroy(
            TemplateMatch match, TreeLayout tree, @Nullable SceneObject[] members, BitSet gone, boolean now) {
        BitSet below = new BitSet();
        for (int i = 1; i < members.length; i++) {
            below.set(i, gone.get(tree.parents[i]) || below.get(tree.parents[i]));
            if (gone.get(i) && !below.get(i) && now) {
                context.world.removeNow(Objects.requireNonNull(members[i]));
            } else if (gone.get(i) && !below.get(i)) {
                destroyed.add(Objects.requireNonNull(members[i]));
            }
        }
        for (int i = 1; i < match.objects.length; i++) {
            int position = match.objects[i];
            if (position != TemplateMatch.NONE && below.get(position) && !gone.get(position)) {
                match.reportBuried(i);
            }
        }
    }

    private void readObject(
            TemplateMatch match,
            int number,
            @Nullable SceneObject object,
            int flags,
            boolean exists,
            @Nullable Made made) {
        addTarget(object, match, number, -1, exists);
        if (object != null && (number > 0 || made != null)) {
            applyFlags(object, flags, number == 0 ? made : null, made == null || made.spawned);
        } else if (object == null && exists && (flags & Codes.ACTIVE_CHANGED) != 0) {
            match.reportObject(number);
        }
        int[] classes = match.template.classes()[number];
        int[] places = object == null ? null : match.componentsOf(number, object, context);
        for (int i = 0; i < classes.length; i++) {
            Behaviour behaviour = object == null || places == null || places[i] == TemplateMatch.NONE
                    ? null
                    : (Behaviour) context.world.component(object, places[i]);
            addTarget(behaviour, match, number, i, exists);
            int own = in.readIndex(Codes.BEHAVIOUR_FLAGS + 1, "a behaviour's flags");
            order.read(in, own, behaviour);
            boolean disabled = (own & Codes.DISABLED) != 0;
            if (behaviour != null && behaviour.isEnabled() == disabled) {
                behaviour.setEnabled(!disabled);
            } else if (behaviour == null && exists && (disabled || values.hasFields(classes[i]))) {
                match.reportBehaviour(number, i);
            }
            values.add(classes[i], behaviour);
        }
    }

    /** {@code product} is the one that the object is the whole of, if any. */
    private void applyFlags(SceneObject object, int flags, @Nullable Made product, boolean shared) {
        object.setActive((flags & Codes.ACTIVE) != 0);
        if (product != null) {
            product.spawned = (flags & Codes.SPAWNED) != 0;
            if (product.spawned && product.parent != null && !product.parent.spawned) {
                throw Violation.malformed("a spawned product is under one that is not");
            }
        }
        boolean withOwner = (flags & Codes.DESTROYED_WITH_OWNER) != 0;
        if (product == null ? shared && withOwner : product.spawned && !withOwner) {
            unusualWithOwner.add(object);
        }
    }

    private void addTarget(@Nullable Object target, TemplateMatch match, int object, int behaviour, boolean exists) {
        if (target != null) {
            targets.add(target);
        } else {
            targets.add(exists ? new Targets.Unplaced(match, object, behaviour) : Targets.Skipped.TARGET);
        }
    }
}
