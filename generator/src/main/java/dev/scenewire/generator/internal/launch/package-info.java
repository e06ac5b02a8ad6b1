/** Starts a game's JVM, and stops it so that its shutdown hooks run. Start from {@link GameLaunch}. */
@NullMarked
package dev.scenewire.generator.internal.launch;

import org.jspecify.annotations.NullMarked;
