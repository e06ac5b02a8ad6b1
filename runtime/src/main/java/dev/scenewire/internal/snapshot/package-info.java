/**
 * Capturing, comparing and restoring synced state, and its recent history by fixed step. Nothing that the game does
 * afterwards changes a snapshot. Start at {@code StateCapture}.
 */
@NullMarked
package dev.scenewire.internal.snapshot;

import org.jspecify.annotations.NullMarked;
