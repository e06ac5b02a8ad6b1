/** Calls from a client to its host over loopback TCP, and the host's answer. */
@NullMarked
package dev.scenewire.benchmarks.call;

import org.jspecify.annotations.NullMarked;
