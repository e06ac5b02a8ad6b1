/**
 * Runs one world from its factory to its close, on a shared pool of threads. Start at {@link HostedWorld}.
 *
 * <ul>
 *   <li>Only the threads of the {@link WorkerPool} run game code, and one at a time for each world.
 *   <li>Opening and closing may block, so they never take a thread that ticks.
 *   <li>A world that throws or gets stuck fails alone.
 * </ul>
 */
@NullMarked
package dev.scenewire.server.internal.hosting;

import org.jspecify.annotations.NullMarked;
