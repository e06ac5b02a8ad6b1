/**
 * Values as a save stores them, so that a later version of the game can read them. Start at {@link SavedType}, then
 * {@link FieldReader}.
 *
 * <ul>
 *   <li>A save holds the {@link Shape} of each type once, with all its names. The values hold no names.
 *   <li>A value whose shape is unchanged is read directly. Any other is read as {@linkplain PlainValues plain values},
 *       which a migration may edit, and is then adapted to today's type by name.
 *   <li>No value is lost in silence: one that has no place is reported to the {@link Mismatches}.
 *   <li>Every value takes at least a byte, so the work of reading is bounded by the size of the save.
 * </ul>
 */
@NullMarked
package dev.scenewire.internal.stored;

import org.jspecify.annotations.NullMarked;
