/** The root's memory. */
@NullMarked
package dev.scenewire.generator.internal.module.memory;

import org.jspecify.annotations.NullMarked;
