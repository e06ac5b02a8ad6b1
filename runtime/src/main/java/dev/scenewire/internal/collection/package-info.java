/**
 * The synced collections' contents, and the operations by which they travel. A set or map has the same order on every
 * peer. Start at {@code Contents} and {@code CollectionType}.
 */
@NullMarked
package dev.scenewire.internal.collection;

import org.jspecify.annotations.NullMarked;
