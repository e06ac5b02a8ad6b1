/** When ticks are due and how long they take. Whoever runs the loop reads the clock, and passes nanoseconds in. */
@NullMarked
package dev.scenewire.internal.loop;

import org.jspecify.annotations.NullMarked;
