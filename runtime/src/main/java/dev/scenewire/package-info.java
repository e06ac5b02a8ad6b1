/**
 * Worlds, scene objects and behaviours. Unless its Javadoc says otherwise, call everything here from the thread that
 * ticks the world.
 */
@NullMarked
package dev.scenewire;

import org.jspecify.annotations.NullMarked;
