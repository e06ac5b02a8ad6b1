/** JMH benchmarks, each beside its peer, and the report that turns them into ratios. */
@NullMarked
package dev.scenewire.benchmarks;

import org.jspecify.annotations.NullMarked;
