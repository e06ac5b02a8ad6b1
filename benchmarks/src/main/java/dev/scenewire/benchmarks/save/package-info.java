/** Saving a world, and restoring it. */
@NullMarked
package dev.scenewire.benchmarks.save;

import org.jspecify.annotations.NullMarked;
