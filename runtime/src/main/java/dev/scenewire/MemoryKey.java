package dev.scenewire;

import dev.scenewire.internal.memory.Declaration;
import dev.scenewire.internal.memory.Tier;
import dev.scenewire.internal.memory.Value;
import dev.scenewire.net.Codec;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A name in a {@link Memory}, with its tier, its type and the fallback that stands in while it has no value. A key is
 * immutable and belongs to no world, so it suits a constant. A name takes 1 to 255 bytes of UTF-8.
 *
 * <pre>{@code
 * static final MemoryKey<Integer> BEST = MemoryKey.persistent("best", 0);
 * }</pre>
 *
 * @param <T> the value's type, which is nullable only where the fallback is null
 */
public final class MemoryKey<T extends @Nullable Object> {
    final Declaration declaration;

    /** A {@link Value} where the key is sent or saved, so that no reader can change it in place. */
    private final @Nullable Object fallback;

    private MemoryKey(Declaration declaration, @Nullable Object fallback) {
        this.declaration = declaration;
        this.fallback =
                fallback == null || declaration.tier() == Tier.EPHEMERAL ? fallback : declaration.encode(fallback);
    }

    /** A key that stays in its world and ends with it. It has its fallback's type, which can be any. */
    public static <T> MemoryKey<T> ephemeral(String name, T fallback) {
        return ofFallback(name, Tier.EPHEMERAL, fallback);
    }

    /** An ephemeral key whose fallback does not show its type, as it is null or of a subclass. */
    public static <T extends @Nullable Object> MemoryKey<T> ephemeral(String name, T fallback, Class<? super T> type) {
        return new MemoryKey<>(new Declaration(name, Tier.EPHEMERAL, type, null), fallback);
    }

    /** A key that the host writes and everyone reads: a primitive, a String or a byte[]. */
    public static <T> MemoryKey<T> synced(String name, T fallback) {
        return ofFallback(name, Tier.SYNCED, fallback);
    }

    /** A synced key of any type. The fallback may be null. */
    public static <T extends @Nullable Object> MemoryKey<T> synced(String name, T fallback, Codec<T> codec) {
        return new MemoryKey<>(new Declaration(name, Tier.SYNCED, codec.getClass(), codec), fallback);
    }

    /**
     * A key that is saved on this machine, of any type that a {@link Saved} field can have but for references. The build
     * takes the type from the field or the method's result that the key goes to, or else from the fallback.
     */
    public static <T> MemoryKey<T> persistent(String name, T fallback) {
        return ofFallback(name, Tier.PERSISTENT, fallback);
    }

    /** A persistent key whose values a codec writes. The fallback may be null. */
    public static <T extends @Nullable Object> MemoryKey<T> persistent(String name, T fallback, Codec<T> codec) {
        return new MemoryKey<>(new Declaration(name, Tier.PERSISTENT, codec.getClass(), codec), fallback);
    }

    /** The name, which is what is sent and saved. */
    public String name() {
        return declaration.name();
    }

    @Override
    public String toString() {
        return declaration.toString();
    }

    /** What a store found for this key or, for null, the fallback. */
    @SuppressWarnings({"unchecked", "NullAway"}) // The fallback is null only where T is nullable.
    T orFallback(@Nullable Object found) {
        if (found != null) {
            return (T) found;
        }
        return (T) (fallback instanceof Value stored ? declaration.decode(stored) : fallback);
    }

    private static <T> MemoryKey<T> ofFallback(String name, Tier tier, T fallback) {
        Objects.requireNonNull(fallback, "A null fallback shows no type; pass a class or a codec after it");
        Class<?> type = fallback instanceof Enum<?> constant ? constant.getDeclaringClass() : fallback.getClass();
        return new MemoryKey<>(new Declaration(name, tier, type, null), fallback);
    }
}
