/**
 * The players of a session, as one world knows them. An id is never reused. Start at {@code Roster}.
 */
@NullMarked
package dev.scenewire.internal.player;

import org.jspecify.annotations.NullMarked;
