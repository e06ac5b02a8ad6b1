/** The command: it runs the works, judges them, and shows the outcome. */
@NullMarked
package dev.scenewire.benchmarks.report;

import org.jspecify.annotations.NullMarked;
