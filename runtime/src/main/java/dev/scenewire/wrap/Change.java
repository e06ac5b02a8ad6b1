package dev.scenewire.wrap;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Calls a method after each write that changes this field. References are compared with {@code equals}, and primitives
 * as their boxes are, so NaN equals NaN.
 *
 * <p>It lies inside every other wrapper, so it sees what is really stored. The weaver writes its code in place, which
 * is why it names no callback.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.FIELD)
@CodeGenerator(value = Wrap.PROPERTY_SET, callback = "", priority = Integer.MIN_VALUE)
public @interface Change {
    /** The method, which takes {@code (before, now)} or nothing. For a field {@code x} it defaults to {@code onXChanged}. */
    String value() default "";
}
