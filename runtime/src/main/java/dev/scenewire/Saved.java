package dev.scenewire;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Keeps a behaviour's field in a {@linkplain World#save save}, and sends it to nobody. The field may hold whatever a
 * {@code @Sync} field can, and also arrays, lists, sets and maps of that.
 *
 * <p>On a behaviour class, a record component or an enum constant, it only gives the {@linkplain #was former names}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.TYPE})
public @interface Saved {
    /** The names that older saves have for this. */
    String[] was() default {};

    /**
     * Whether a {@code double} field is a reading of {@code network().time()}. When a product is restored into a world
     * whose clock reads differently, the field moves by the difference.
     */
    boolean moment() default false;
}
