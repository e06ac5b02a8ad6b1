package dev.scenewire.internal.snapshot;

import dev.scenewire.internal.stored.ClassShape;
import dev.scenewire.internal.stored.MigrationRules;
import dev.scenewire.internal.stored.Mismatches;
import dev.scenewire.internal.stored.SaveInput;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Violation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A save whose frame and header have been checked and read. No world is needed for that. */
public final class SaveReader {
    public final Source source;
    public final Header header;

    final Mismatches mismatches;
    final List<ClassShape> classes = new ArrayList<>();
    final List<Template> templates = new ArrayList<>();
    final Input groups;

    private final byte[] bytes;
    private final Input rest;

    private SaveReader(Source source, MigrationRules rules) {
        this.source = source;
        mismatches = new Mismatches(rules);
        bytes = source.read();
        rest = Envelope.open(bytes, source);
        header = Header.read(rest);
        for (int left = rest.readCount(); left > 0; left--) {
            classes.add(ClassShape.read(rest));
        }
        for (int left = rest.readCount(); left > 0; left--) {
            templates.add(Template.read(rest, classes.size()));
        }
        if (templates.isEmpty()) {
            throw Violation.malformed("it has neither a scene nor a prefab");
        }
        groups = SaveInput.section(bytes, Envelope.endOf(bytes), rest);
    }

    public static SaveReader ofWorld(Source source, MigrationRules rules) {
        SaveReader reader = source.guard(() -> new SaveReader(source, rules));
        if (reader.header.world() == null) {
            throw source.refused("holds one product, and not a world. Pass it to world.restore", null);
        }
        return reader;
    }

    public static SaveReader ofProduct(Source source, MigrationRules rules) {
        SaveReader reader = source.guard(() -> new SaveReader(source, rules));
        if (reader.header.world() != null) {
            throw source.refused("holds a whole world. Pass it to WorldSettings.withRestore", null);
        }
        return reader;
    }

    /** What {@code finder} has under the saved scene's name, or under the one that a migration gives it. */
    public <T> T findScene(String name, Function<String, @Nullable T> finder) {
        T scene = mismatches.rules.follow(name, finder);
        if (scene == null) {
            throw source.refused(
                    "needs the scene " + name + ", which the project does not link. Link it, or pass"
                            + " WorldSettings.withMigration a Migration that renames it",
                    null);
        }
        return scene;
    }

    SaveInput openValues(SaveInput.ReferenceReader references) {
        SaveInput values = new SaveInput(bytes, Envelope.endOf(bytes), rest, references, mismatches);
        rest.expectEnd();
        return values;
    }

    void requireAllPlaced() {
        if (!mismatches.isEmpty()) {
            throw source.refused(mismatches.describe(), mismatches.cause());
        }
    }
}
