package dev.scenewire.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a generated {@code static native void (target, value, Class type, String field)}, each call to which the weaver
 * turns into the store that Java cannot say. The last two arguments are constants: the target's class, and the binary
 * name of the class that declares the field, with a dot and the field's name.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface FieldWriter {}
