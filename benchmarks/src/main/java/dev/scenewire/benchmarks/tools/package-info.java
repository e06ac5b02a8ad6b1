/** The speed of the weaver, the watch, the window and the Gradle plugin. */
@NullMarked
package dev.scenewire.benchmarks.tools;

import org.jspecify.annotations.NullMarked;
