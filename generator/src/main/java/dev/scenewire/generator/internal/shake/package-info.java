/** Tree-shaking, and its history in {@code scenewire.lock}. */
@NullMarked
package dev.scenewire.generator.internal.shake;

import org.jspecify.annotations.NullMarked;
