/** Puts passes, the compiler and the weaver in order, and owns the output folders. */
@NullMarked
package dev.scenewire.generator.internal.build;

import org.jspecify.annotations.NullMarked;
