/**
 * The tables of what a world shares: its objects, and its behaviours' replicas as rows in arrays. Ids only ever rise.
 * A row moves only at the end of a tick.
 *
 * <p>Start at {@code Directory}, which gives the ids, and {@code ReplicaTable}.
 */
@NullMarked
package dev.scenewire.internal.world;

import org.jspecify.annotations.NullMarked;
