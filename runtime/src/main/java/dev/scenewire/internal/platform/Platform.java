package dev.scenewire.internal.platform;

import java.io.IOException;
import java.io.InputStream;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;

/**
 * The JVM as a platform. What every world needs is a static method here, so that a cold start loads no further class
 * and a synced write pays for no dispatch. The rest is behind interfaces, whose implementations load on first use.
 */
public final class Platform {
    private Platform() {}

    /** A monotonic clock. Only the difference between two readings has a meaning. */
    public static long nanoTime() {
        return System.nanoTime();
    }

    /** The calling thread's identity, to be compared with {@code ==}. It allocates nothing. */
    public static Object currentThread() {
        return Thread.currentThread();
    }

    /** The name of a thread that {@link #currentThread} gave. */
    public static String threadName(Object thread) {
        return ((Thread) thread).getName();
    }

    /** Whether a thread that {@link #currentThread} gave is still running. */
    public static boolean isAlive(Object thread) {
        return ((Thread) thread).isAlive();
    }

    /** The whole of a resource that ships with {@code anchor}, or null if there is none. */
    public static byte @Nullable [] readResource(Class<?> anchor, String name) throws IOException {
        try (InputStream stream = anchor.getResourceAsStream(name)) {
            return stream == null ? null : stream.readAllBytes();
        }
    }

    /** A new source of secrets. The first takes milliseconds to make, so ask only when a secret is needed. */
    public static RandomBytes secureRandom() {
        return new SecureRandom()::nextBytes;
    }

    public static Threads threads() {
        return JvmThreads.get();
    }

    public static GrowingFiles growingFiles() {
        return DiskGrowingFiles.get();
    }

    public static Storage storage() {
        return DiskStorage.get();
    }
}
