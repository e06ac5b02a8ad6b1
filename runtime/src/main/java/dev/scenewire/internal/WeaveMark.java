package dev.scenewire.internal;

import dev.scenewire.SceneLoadException;
import org.jspecify.annotations.Nullable;

/**
 * Finds behaviours that missed the weaver or met another version of it, with no reflection and no instance. The weaver
 * gives each behaviour class a static {@code scenewire$unwoven} that hides the one here. Called through a class that lacks
 * its own, the JVM runs an ancestor's, which sees that it was asked about another class.
 */
public abstract class WeaveMark {
    /** The weaver's {@code WeaveFormat.CURRENT}. */
    private static final int FORMAT = 2;

    /** The first class that is not woven, going up from {@code asked}; null if all are. For generated code only. */
    @SuppressWarnings("checkstyle:MethodName")
    public static @Nullable Class<?> scenewire$unwoven(Class<?> asked) {
        return asked;
    }

    /** The body of a woven class's mark. */
    @SuppressWarnings("checkstyle:MethodName")
    protected static @Nullable Class<?> scenewire$answer(
            Class<?> asked, Class<?> self, @Nullable Class<?> ancestor, int format) {
        if (format != FORMAT) {
            throw otherVersion(self);
        }
        return asked == self ? ancestor : asked;
    }

    /** Refuses a mark that states no format, which would otherwise fail with a bare {@code NoSuchMethodError}. */
    @SuppressWarnings("checkstyle:MethodName")
    protected static @Nullable Class<?> scenewire$answer(Class<?> asked, Class<?> self, @Nullable Class<?> ancestor) {
        return scenewire$answer(asked, self, ancestor, 0);
    }

    /** Fails unless a mark's answer is null. For generated code only. */
    @SuppressWarnings("checkstyle:MethodName")
    public static void scenewire$require(@Nullable Class<?> unwoven) {
        if (unwoven != null) {
            throw notWoven(unwoven, null);
        }
    }

    private static SceneLoadException otherVersion(Class<?> type) {
        return new SceneLoadException(
                type.getName() + " was woven by another version of Scenewire than this runtime. Build the game, and the"
                        + " library that has this class, again with the runtime's version.",
                null);
    }

    static SceneLoadException notWoven(Class<?> type, @Nullable Throwable cause) {
        return new SceneLoadException(
                type.getName() + " was compiled but not woven, as after an IDE's own compile. Build with"
                        + " 'scenewire build', 'gradle classes' or 'mvn process-classes', or let the IDE delegate"
                        + " its builds to Gradle or Maven.",
                cause);
    }
}
