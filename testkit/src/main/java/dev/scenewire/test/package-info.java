/** Runs whole multiplayer sessions in a test: one thread, simulated time, and the real replication code. */
@NullMarked
package dev.scenewire.test;

import org.jspecify.annotations.NullMarked;
