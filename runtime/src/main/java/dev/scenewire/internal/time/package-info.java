/**
 * A world's clocks: its fixed steps, its network ticks and its estimate of another peer's time. They move only with
 * the ticks, so the test kit can run them at any speed. Start at {@code NetworkClock}.
 */
@NullMarked
package dev.scenewire.internal.time;

import org.jspecify.annotations.NullMarked;
