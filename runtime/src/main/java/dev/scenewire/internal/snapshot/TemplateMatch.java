package dev.scenewire.internal.snapshot;

import dev.scenewire.SceneObject;
import dev.scenewire.internal.SavedLayout;
import dev.scenewire.internal.stored.ClassShape;
import dev.scenewire.internal.stored.MigrationRules;
import dev.scenewire.internal.stored.SavedClass;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Pairs the objects and behaviours of a saved {@link Template} with those of today's scene or prefab. */
final class TemplateMatch {
    static final int NONE = -1;

    /** Paths are made only for objects without a place, and a crafted tree could make them take quadratic room. */
    private static final int MOST_PATH_CHARACTERS = 32 << 20;

    /** How many characters of paths one restore has made. */
    static final class PathBudget {
        private long used;
    }

    final Template template;

    /** Null where the game has no such prefab. */
    final @Nullable SavedLayout layout;

    /** The name to make a product with. */
    final String productName;

    /** By saved object: its number in the layout, or {@link #NONE}. */
    final int[] objects;

    private final SaveReader save;
    private final MigrationRules rules;
    private final PathBudget budget;

    /** By saved object: each behaviour's place among its object's components. It takes an instance to work that out. */
    private final int[] @Nullable [] components;

    private final BitSet dropped = new BitSet();
    private final BitSet reported = new BitSet();

    TemplateMatch(
            Template template, @Nullable SavedLayout layout, String productName, SaveReader save, PathBudget budget) {
        this.template = template;
        this.layout = layout;
        this.productName = productName;
        this.save = save;
        this.budget = budget;
        rules = save.mismatches.rules;
        objects = new int[template.size()];
        components = new int[template.size()][];
        Arrays.fill(objects, NONE);
        if (layout != null) {
            matchObjects(layout);
        }
    }

    /** Notes that an object without a place has data. The prefab's own name covers all of one that is gone. */
    void reportObject(int object) {
        if (layout != null && !dropped.get(object) && !reported.get(object)) {
            reported.set(object);
            save.mismatches.report(pathOf(object), "there is no such object");
        }
    }

    /** Notes that a behaviour without a place has data. */
    void reportBehaviour(int object, int behaviour) {
        if (objects[object] == NONE) {
            reportObject(object);
        } else {
            ClassShape type = save.classes.get(template.classes()[object][behaviour]);
            save.mismatches.report(type.name(), "it is no component of " + shortPathOf(object) + " any more");
        }
    }

    /** Notes that an object which the save has alive lies under one that it has destroyed. */
    void reportBuried(int object) {
        save.mismatches.report(pathOf(object), "it is now under an object that the save has destroyed");
    }

    int[] componentsOf(int object, SceneObject instance, SaveContext context) {
        int[] places = components[object];
        if (places == null) {
            places = matchComponents(object, instance, context);
            components[object] = places;
        }
        return places;
    }

    private void matchObjects(SavedLayout present) {
        BitSet taken = new BitSet();
        objects[0] = 0;
        taken.set(0);
        for (int i = 1; i < objects.length; i++) {
            int parent = template.parents()[i];
            int found = objects[parent] == NONE ? NONE : present.childOf(objects[parent], template.names()[i]);
            if (found == NONE || taken.get(found)) {
                found = followRenames(i, present, taken);
            }
            if (found == NONE) {
                dropped.set(i, dropped.get(parent) || rules.dropped().contains(pathOf(i)));
            } else {
                objects[i] = found;
                taken.set(found);
            }
        }
    }

    private int followRenames(int object, SavedLayout present, BitSet taken) {
        String saved = pathOf(object);
        Integer found = rules.follow(saved, path -> {
            int number = path.equals(saved) ? NONE : present.find(withoutPrefab(path, present));
            return number == NONE || taken.get(number) ? null : number;
        });
        return found == null ? NONE : found;
    }

    /** A path in a prefab starts with the prefab's name, which may be the saved one or today's. */
    private String withoutPrefab(String path, SavedLayout present) {
        for (String prefab : List.of(present.tree.name, template.prefab())) {
            if (!prefab.isEmpty() && path.startsWith(prefab + "/")) {
                return path.substring(prefab.length() + 1);
            }
        }
        return path;
    }

    private int[] matchComponents(int object, SceneObject instance, SaveContext context) {
        SavedLayout present = Objects.requireNonNull(layout);
        int first = present.tree.firstComponents[objects[object]];
        @Nullable SavedClass[] free = new SavedClass[present.tree.firstComponents[objects[object] + 1] - first];
        for (int c = 0; c < free.length; c++) {
            free[c] = context.classOf(context.world.component(instance, c), present, first + c);
        }
        int[] saved = template.classes()[object];
        int[] places = new int[saved.length];
        // Exact names go first, as two classes may share their simple name.
        for (int i = 0; i < saved.length; i++) {
            String name = save.classes.get(saved[i]).qualifiedName();
            places[i] = Objects.requireNonNullElse(take(free, type -> type.qualifiedName.equals(name)), NONE);
        }
        for (int i = 0; i < saved.length; i++) {
            if (places[i] == NONE) {
                Integer place = rules.follow(
                        save.classes.get(saved[i]).name(), name -> take(free, type -> type.answersTo(name)));
                places[i] = Objects.requireNonNullElse(place, NONE);
            }
        }
        return places;
    }

    private static @Nullable Integer take(@Nullable SavedClass[] free, Predicate<SavedClass> test) {
        for (int c = 0; c < free.length; c++) {
            SavedClass type = free[c];
            if (type != null && test.test(type)) {
                free[c] = null;
                return c;
            }
        }
        return null;
    }

    /** For an object that has a place, by today's path. */
    private String shortPathOf(int object) {
        SavedLayout present = Objects.requireNonNull(layout);
        String path = present.pathOf(objects[object]);
        return present.tree.name + (path.isEmpty() || present.tree.name.isEmpty() ? "" : "/") + path;
    }

    private String pathOf(int object) {
        Deque<String> path = new ArrayDeque<>();
        for (int at = object; at > 0; at = template.parents()[at]) {
            path.addFirst(template.names()[at]);
            budget.used += template.names()[at].length() + 1L;
        }
        if (!template.prefab().isEmpty()) {
            path.addFirst(template.prefab());
        }
        budget.used += template.prefab().length();
        if (budget.used > MOST_PATH_CHARACTERS) {
            throw save.source.refused("holds too many objects that have no place in this game to list them", null);
        }
        return String.join("/", path);
    }
}
