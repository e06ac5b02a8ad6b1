/**
 * The load driver. It starts a {@code Host} and a {@code Crowd} of clients, each in a JVM of its own, and steers them
 * through their standard streams, so that only the game's traffic is on the sockets.
 */
@NullMarked
package dev.scenewire.benchmarks.load;

import org.jspecify.annotations.NullMarked;
