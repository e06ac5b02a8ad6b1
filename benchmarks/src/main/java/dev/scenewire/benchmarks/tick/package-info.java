/** One tick of a large world, most of which is idle. */
@NullMarked
package dev.scenewire.benchmarks.tick;

import org.jspecify.annotations.NullMarked;
