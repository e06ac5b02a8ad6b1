/** A change of scene, and calls that are answered, each beside what a game would do without it. */
@NullMarked
package dev.scenewire.benchmarks.session;

import org.jspecify.annotations.NullMarked;
