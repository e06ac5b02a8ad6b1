/** The running JDK's compiler. */
@NullMarked
package dev.scenewire.generator.internal.javac;

import org.jspecify.annotations.NullMarked;
