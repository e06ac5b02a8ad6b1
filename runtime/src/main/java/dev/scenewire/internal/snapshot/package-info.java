/**
 * Saves of a whole world or of one product, as docs/save-format.md describes them. Start at {@link Capture} for saving, and
 * at {@link Restore} for loading.
 *
 * <ul>
 *   <li>The thread that ticks only copies values into a {@link Snapshot}. Encoding it and writing it are the
 *       {@link SaveQueue}'s work.
 *   <li>A <em>group</em> is the scene or one product. Its names are saved once for all groups like it, as a
 *       {@link Template}, and are matched with the game's once.
 *   <li>Each object that is not destroyed, and then each of its behaviours, has the next number. References use those.
 *   <li>A restore starts no behaviour and opens no transport until all of the save has found its place.
 * </ul>
 */
@NullMarked
package dev.scenewire.internal.snapshot;

import org.jspecify.annotations.NullMarked;
