package dev.scenewire.internal;

import dev.scenewire.Behaviour;
import dev.scenewire.SceneLoadException;
import dev.scenewire.internal.schema.Members;
import dev.scenewire.internal.stored.FieldSource;
import dev.scenewire.internal.stored.SaveOutput;
import dev.scenewire.internal.stored.SavedClass;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The methods that the weaver hides or overrides in a behaviour class. It has no fields.
 *
 * <p>They also find behaviours that missed the weaver or met another version of it, with no reflection and no instance.
 * The weaver gives each behaviour class a static {@code scenewire$unwoven} that hides the one here. Called through a class
 * that lacks its own, the JVM runs an ancestor's, which sees that it was asked about another class.
 */
@SuppressWarnings("checkstyle:MethodName")
public abstract class WovenBehaviour {
    /** The weaver's {@code WeaveFormat.CURRENT}. */
    private static final int FORMAT = 4;

    /** Lists a class's synced fields and calls, with their descriptor. For generated code only. */
    public static void scenewire$describe(Members members) {}

    /**
     * Runs {@code onUpdate} on the behaviours from {@code from} on, for as long as they are of this class, and returns where
     * it stopped. Each class has this loop to itself, so the JIT compiler sees one receiver in it.
     */
    protected int scenewire$update(@Nullable Behaviour[] list, int from, int end, float dt, UpdateFailures failures) {
        return from;
    }

    /** The same for {@code onFixedUpdate}. */
    protected int scenewire$fixedUpdate(
            @Nullable Behaviour[] list, int from, int end, float dt, UpdateFailures failures) {
        return from;
    }

    /** The same for {@code onPreRender}. */
    protected int scenewire$preRender(
            @Nullable Behaviour[] list, int from, int end, float dt, UpdateFailures failures) {
        return from;
    }

    /** For the audit: passes the name and value of each field that can be assigned and is not synced. */
    protected void scenewire$listUnsynced(BiConsumer<String, @Nullable Object> visitor) {}

    /** Sets each unsynced field to null whose value has gone with a scene. */
    protected void scenewire$clearReferences(Predicate<@Nullable Object> isGone) {}

    /** Lists the class's saved fields, ancestors first. */
    protected void scenewire$describeSaved(SavedClass.Builder fields) {}

    /** Writes the saved fields, in that order. */
    protected void scenewire$save(SaveOutput out) {}

    /** Gives each saved field the source's next value, past every wrapper. */
    protected void scenewire$restore(FieldSource source) {}

    /** For the runtime, as are the next two. They are static, so that a mock does not replace them. */
    public static void scenewire$describeFieldsOf(WovenBehaviour behaviour, SavedClass.Builder fields) {
        behaviour.scenewire$describeSaved(fields);
    }

    public static void scenewire$saveFieldsOf(WovenBehaviour behaviour, SaveOutput out) {
        behaviour.scenewire$save(out);
    }

    public static void scenewire$restoreFieldsOf(WovenBehaviour behaviour, FieldSource source) {
        behaviour.scenewire$restore(source);
    }

    /** The first class that is not woven, going up from {@code asked}; null if all are. For generated code only. */
    public static @Nullable Class<?> scenewire$unwoven(Class<?> asked) {
        return asked;
    }

    /** The body of a woven class's mark. */
    protected static @Nullable Class<?> scenewire$answer(
            Class<?> asked, Class<?> self, @Nullable Class<?> ancestor, int format) {
        if (format != FORMAT) {
            throw otherVersion(self.getName(), null);
        }
        return asked == self ? ancestor : asked;
    }

    /** Refuses a mark that states no format, which would otherwise fail with a bare {@code NoSuchMethodError}. */
    protected static @Nullable Class<?> scenewire$answer(Class<?> asked, Class<?> self, @Nullable Class<?> ancestor) {
        return scenewire$answer(asked, self, ancestor, 0);
    }

    /** Fails unless a mark's answer is null. For generated code only. */
    public static void scenewire$require(@Nullable Class<?> unwoven) {
        if (unwoven != null) {
            throw notWoven(unwoven, null);
        }
    }

    /** Code of another version may name a runtime class that is gone, and then fails before its mark can answer. */
    static void scenewire$check(Wiring part) {
        try {
            part.checkWoven();
        } catch (NoClassDefFoundError missing) {
            if (!String.valueOf(missing.getMessage()).startsWith("dev/scenewire/internal/")) {
                throw missing;
            }
            throw otherVersion("A behaviour", missing);
        }
    }

    private static SceneLoadException otherVersion(String subject, @Nullable Throwable cause) {
        return new SceneLoadException(
                subject + " was woven by another version of Scenewire than this runtime. Build the game, and the"
                        + " library that has this class, again with the runtime's version.",
                cause);
    }

    static SceneLoadException notWoven(Class<?> type, @Nullable Throwable cause) {
        return new SceneLoadException(
                type.getName() + " was compiled but not woven, as after an IDE's own compile. Build with"
                        + " 'scenewire build', 'gradle classes' or 'mvn process-classes', or let the IDE delegate"
                        + " its builds to Gradle or Maven.",
                cause);
    }
}
