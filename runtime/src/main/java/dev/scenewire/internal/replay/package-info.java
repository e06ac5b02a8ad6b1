/**
 * The file of a replay, as docs/replays.md describes it: writing it in the background, checking it, and reading it from any
 * keyframe on. The host's messages are only bytes here. Start at {@code ReplayWriter} and {@code Playback}.
 *
 * <ul>
 *   <li>A file is only appended to, in whole blocks that each have a checksum, so any start of one is a replay.
 *   <li>No length in a file is trusted before it is checked, and reading never changes the file.
 * </ul>
 */
@NullMarked
package dev.scenewire.internal.replay;

import org.jspecify.annotations.NullMarked;
