package dev.scenewire.net;

import dev.scenewire.wrap.CodeGenerator;
import dev.scenewire.wrap.Wrap;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a behaviour's method run on other peers. It is {@code void} or, unless it is a broadcast, returns a {@link Reply}.
 * The host checks each call as it arrives, and
 * {@code caller()} names its real sender. The weaver writes the code in place, which is why these name no callback.
 */
public final class Rpc {
    /** A user's wrapper with a higher priority runs at the caller; one with a lower, wherever the body does. */
    public static final int PRIORITY = 1000;

    private Rpc() {}

    /** Runs on the host. */
    @Documented
    @Retention(RetentionPolicy.CLASS)
    @Target(ElementType.METHOD)
    @CodeGenerator(value = Wrap.METHOD, callback = "", priority = PRIORITY)
    public @interface Host {
        /** Who may call. */
        Callers callers() default Callers.OWNER;

        /** Whether it goes as a datagram, where the connection has them: it may be lost, but is never repeated or stale. */
        boolean unreliable() default false;

        /** Whether a client may pass NaN or an infinity. Otherwise the host refuses a call with one anywhere in it. */
        boolean allowNonFinite() default false;
    }

    /** Runs on every peer that sees the object, the host too, or on those that {@link Network#only} chooses. */
    @Documented
    @Retention(RetentionPolicy.CLASS)
    @Target(ElementType.METHOD)
    @CodeGenerator(value = Wrap.METHOD, callback = "", priority = PRIORITY)
    public @interface Broadcast {
        /** Who may call. */
        Callers callers() default Callers.HOST;

        /** Whether it goes as a datagram, where the connection has them: it may be lost, but is never repeated or stale. */
        boolean unreliable() default false;

        /** Whether a client may pass NaN or an infinity. Otherwise the host refuses a call with one anywhere in it. */
        boolean allowNonFinite() default false;
    }

    /** Runs on the object's owner, or on the host while it has none. */
    @Documented
    @Retention(RetentionPolicy.CLASS)
    @Target(ElementType.METHOD)
    @CodeGenerator(value = Wrap.METHOD, callback = "", priority = PRIORITY)
    public @interface Owner {
        /** Who may call. */
        Callers callers() default Callers.HOST;

        /** Whether it goes as a datagram, where the connection has them: it may be lost, but is never repeated or stale. */
        boolean unreliable() default false;

        /** Whether a client may pass NaN or an infinity. Otherwise the host refuses a call with one anywhere in it. */
        boolean allowNonFinite() default false;
    }
}
