/** Bringing a client a world, and then its changes. */
@NullMarked
package dev.scenewire.benchmarks.replicate;

import org.jspecify.annotations.NullMarked;
