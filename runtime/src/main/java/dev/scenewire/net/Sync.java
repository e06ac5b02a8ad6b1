package dev.scenewire.net;

import dev.scenewire.wrap.CodeGenerator;
import dev.scenewire.wrap.Wrap;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Keeps a behaviour's field the same on every peer. A write without authority changes nothing, and is logged once.
 *
 * <p>It lies inside a user's own wrappers and just outside {@code @Change}. So those wrappers run once, where the write
 * is made, and what they store is what travels. The weaver writes its code in place, which is why it names no callback.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.FIELD)
@CodeGenerator(value = Wrap.PROPERTY_SET, callback = "", priority = Integer.MIN_VALUE + 1)
public @interface Sync {
    /** Who writes. */
    From from() default From.HOST;

    /**
     * A method by which the host checks what a client's owner wrote. It takes the proposed value and returns the one to
     * keep, which is the field's own for a veto. For a collection it returns whether to accept the new contents.
     */
    String validate() default "";

    /** Whether only the host and the object's owner hold the value. */
    boolean ownerOnly() default false;

    /** A step to which each {@code float} and {@code double} in the value is rounded for sending; 0 sends it exactly. */
    double precision() default 0;

    /** Whether changes go as datagrams, where the connection has them: the newest wins, and the last one always arrives. */
    boolean unreliable() default false;

    /**
     * Whether clients that read it see it move smoothly, a little in the past. For a {@code float} or {@code double},
     * a type with a {@link SmoothCodec}, or a record with some of those. {@link Network#teleport} skips it once.
     */
    boolean interpolate() default false;

    /**
     * Whether a client that predicts the object may write it in {@code onSimulate}, until the host corrects it. With
     * {@code interpolate}, it is also {@link #unreliable}.
     */
    boolean predict() default false;

    /**
     * Whether the host keeps its recent past, for {@link Network#asSeenBy}. With {@code interpolate}, it is also
     * {@link #unreliable}, so that a lost packet does not put what a player sees further back than the host will go.
     */
    boolean rewind() default false;

    /** The unit of an interpolated {@code float} or {@code double} that is an angle. */
    Angle angle() default Angle.NONE;

    /** Whether an owner may write NaN or an infinity. Otherwise the host undoes a write that has one anywhere in it. */
    boolean allowNonFinite() default false;

    /** Whether the value is compared each network tick. One that may change in place is, whatever this says. */
    boolean query() default false;

    /** Whether a {@linkplain dev.scenewire.World#save save} holds the value. */
    boolean saved() default true;

    /** The names that older saves have for this field. */
    String[] was() default {};

    /** The codec for the value or a collection's items, where the module has none for that type, or several. */
    @SuppressWarnings("rawtypes") // The default can only be written raw.
    Class<? extends Codec> codec() default Codec.class;
}
