package dev.scenewire.internal.snapshot;

import dev.scenewire.SceneObject;
import dev.scenewire.internal.SavedLayout;
import dev.scenewire.internal.stored.MigrationRules;
import dev.scenewire.internal.stored.Names;
import dev.scenewire.internal.stored.SaveInput;
import dev.scenewire.internal.stored.SavedClass;
import dev.scenewire.internal.util.ChunkedList;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Violation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A save's objects and behaviours by their numbers, as a restore has placed them. It resolves the references. */
final class Targets implements SaveInput.ReferenceReader {
    /**
     * An object or a behaviour that has no place in the game.
     *
     * @param behaviour its number on its object, or -1 for the object itself
     */
    record Unplaced(TemplateMatch match, int object, int behaviour) {
        void report() {
            if (behaviour < 0) {
                match.reportObject(object);
            } else {
                match.reportBehaviour(object, behaviour);
            }
        }
    }

    /** What was under something without a place. That one has been reported, and this goes with it. */
    enum Skipped {
        TARGET
    }

    private final SaveContext context;
    private final MigrationRules rules;
    private final List<Object> all = new ChunkedList<>();
    private @Nullable SceneObject @Nullable [] sceneMembers;

    Targets(SaveContext context, MigrationRules rules) {
        this.context = context;
        this.rules = rules;
    }

    void add(Object target) {
        all.add(target);
    }

    int size() {
        return all.size();
    }

    /** Null where it has no place, which is then reported, as something in the save depends on it. */
    @Nullable
    Object require(long number) {
        if (number < 0 || number >= all.size()) {
            throw Violation.malformed("there is no object with the number " + number);
        }
        Object target = all.get((int) number);
        if (target instanceof Unplaced unplaced) {
            unplaced.report();
            return null;
        }
        return target == Skipped.TARGET ? null : target;
    }

    @Override
    public @Nullable Object read(Input in) {
        long code = in.readVarint();
        if (code == Codes.NULL) {
            return null;
        }
        Object target = null;
        if (code == Codes.IN_SCENE) {
            target = findInScene(Names.read(in), in.readString(), Names.read(in));
        } else if (code != Codes.LOST) {
            target = require(code - Codes.FIRST_TARGET);
        }
        if (target == null) {
            in.loseReference();
        } else if (target == context.access.top()) {
            throw Violation.malformed("a field refers to the top of the world");
        }
        return target;
    }

    /** A product may be restored anywhere, so a target that is not there is no error. */
    private @Nullable Object findInScene(String scene, String path, String className) {
        SavedLayout layout = context.access.sceneLayout();
        Integer number = rules.follow(path, each -> layout.find(each) < 0 ? null : layout.find(each));
        if (number == null || rules.follow(scene, name -> name.equals(layout.scene) ? name : null) == null) {
            return null;
        }
        if (sceneMembers == null) {
            sceneMembers = context.membersOf(context.access.top(), layout.tree);
        }
        SceneObject object = sceneMembers[number];
        if (object == null || className.isEmpty()) {
            return object;
        }
        return rules.follow(className, name -> {
            for (int c = 0; c < context.world.componentCount(object); c++) {
                Object component = context.world.component(object, c);
                SavedClass type = context.classOf(component, layout, layout.tree.firstComponents[number] + c);
                if (type != null && type.answersTo(name)) {
                    return component;
                }
            }
            return null;
        });
    }
}
