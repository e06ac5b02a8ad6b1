/** Builds one sample game in several ways, and starts it, each time in a new JVM. */
@NullMarked
package dev.scenewire.benchmarks.start;

import org.jspecify.annotations.NullMarked;
