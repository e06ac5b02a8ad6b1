/** What the hand-written peers of several works encode with: Kryo set up for speed, and varints. */
@NullMarked
package dev.scenewire.benchmarks.encoding;

import org.jspecify.annotations.NullMarked;
