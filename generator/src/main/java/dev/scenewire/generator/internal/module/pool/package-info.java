/** Gives each {@code @WirePool} field an instance of its own. */
@NullMarked
package dev.scenewire.generator.internal.module.pool;

import org.jspecify.annotations.NullMarked;
