/** What a benchmark is made of, and the ways to measure one. */
@NullMarked
package dev.scenewire.benchmarks.measure;

import org.jspecify.annotations.NullMarked;
