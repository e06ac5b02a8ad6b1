/**
 * Records a host's session: a spectator gets what any client would, and its connection leads to a file. Start at
 * {@code Recorder}.
 *
 * <ul>
 *   <li>A keyframe is the snapshot that a joiner would get, taken when no change waits. The ticks after it apply to it.
 *   <li>A recording that fails ends by itself, and the game goes on.
 * </ul>
 */
@NullMarked
package dev.scenewire.internal.recording;

import org.jspecify.annotations.NullMarked;
