/**
 * Files, resources, threads, clocks and randomness: all that the runtime needs from the machine. Start at
 * {@link dev.scenewire.internal.platform.Platform}.
 *
 * <ul>
 *   <li>Only {@code Platform} names the JVM's implementations, so a port replaces that one class.
 *   <li>Only the server, which runs on a JVM alone, may go to the JDK for these things itself.
 *   <li>This package uses nothing else of Scenewire.
 * </ul>
 */
@NullMarked
package dev.scenewire.internal.platform;

import org.jspecify.annotations.NullMarked;
