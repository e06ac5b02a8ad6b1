/** Files, resources, threads, clocks and randomness. */
@NullMarked
package dev.scenewire.internal.platform;

import org.jspecify.annotations.NullMarked;
