package dev.scenewire.net;

import dev.scenewire.wrap.CodeGenerator;
import dev.scenewire.wrap.Wrap;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a field as one of an object's controls. Its owner writes it at any time, or the host while it has none. It is
 * sampled at each fixed step, and inside {@code onSimulate} it holds that step's value on every peer that simulates.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.FIELD)
@CodeGenerator(value = Wrap.PROPERTY_SET, callback = "", priority = Integer.MIN_VALUE + 1)
public @interface PlayerInput {
    /**
     * Whether a value counts for exactly one step, after which the field goes back to its starting value. Writing the
     * starting value does not cancel a pulse that has yet to run.
     */
    boolean pulse() default false;

    /** A step to which each {@code float} and {@code double} from a client is rounded; 0 sends it exactly. */
    double precision() default 0;

    /**
     * A method by which the host checks a client's input. It takes the proposed value and returns the one to use, which
     * is the field's own for a veto.
     */
    String validate() default "";

    /** The codec for the value, where the module has none for that type, or several. */
    @SuppressWarnings("rawtypes") // The default can only be written raw.
    Class<? extends Codec> codec() default Codec.class;
}
