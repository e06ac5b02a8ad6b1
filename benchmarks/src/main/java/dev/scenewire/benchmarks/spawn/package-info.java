/** Making and destroying prefabs. */
@NullMarked
package dev.scenewire.benchmarks.spawn;

import org.jspecify.annotations.NullMarked;
