/** The interface that generator modules implement, and the helpers that they share. */
@NullMarked
package dev.scenewire.generator.module;

import org.jspecify.annotations.NullMarked;
