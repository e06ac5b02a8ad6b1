/**
 * The server's log and figures. Start at {@link StatsAccumulator}.
 *
 * <ul>
 *   <li>A world's figures are read on the thread that ticks it, and reach the server's thread as an immutable {@link
 *       WorldSample}.
 *   <li>A client cannot fill the disk or forge a line: {@link ServerLog} limits repeats and escapes all text.
 * </ul>
 */
@NullMarked
package dev.scenewire.server.internal.monitoring;

import org.jspecify.annotations.NullMarked;
