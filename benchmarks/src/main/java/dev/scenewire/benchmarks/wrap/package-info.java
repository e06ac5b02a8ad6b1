/** A game's own wrappers. */
@NullMarked
package dev.scenewire.benchmarks.wrap;

import org.jspecify.annotations.NullMarked;
