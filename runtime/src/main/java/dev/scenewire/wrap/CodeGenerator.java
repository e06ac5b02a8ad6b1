package dev.scenewire.wrap;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes an annotation a wrapper: each write, read or call of what it marks goes through a callback.
 *
 * <pre>{@code
 * @CodeGenerator(value = Wrap.PROPERTY_SET, callback = "com.example.Rules.clamp")
 * public @interface AtMost { int value(); }
 *
 * public static void clamp(WrappedPropertySet<Integer> p) {
 *     p.set(Math.min(p.value(), p.attribute(AtMost.class).value()));
 * }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.ANNOTATION_TYPE)
@Repeatable(CodeGenerator.Several.class)
public @interface CodeGenerator {
    /** What is intercepted. */
    Wrap value();

    /** A static method with its class's full name, or the plain name of one on the member's class or an ancestor. */
    String callback();

    /** The highest runs first, around the others. Equal ones run in the order that they are written. */
    int priority() default 0;

    /** Whether this is for instance members, static ones or both. */
    Scope scope() default Scope.BOTH;

    /** Where the compiler keeps repeated uses. */
    @Documented
    @Retention(RetentionPolicy.CLASS)
    @Target(ElementType.ANNOTATION_TYPE)
    @interface Several {
        /** The uses, in the order written. */
        CodeGenerator[] value();
    }
}
