package dev.scenewire.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Asks the weaver to give a generated {@code static native void (target, value)} the body that Java cannot say. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface FieldWriter {
    /** The binary name of the class that declares the field. */
    String owner();

    /** The field's name. */
    String field();
}
