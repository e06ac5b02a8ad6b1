/**
 * When interpolated and unreliable fields were written, and what a reader shows of them. Start at {@code Track} for
 * the writer's side, and {@code Samples} for the reader's.
 */
@NullMarked
package dev.scenewire.internal.interpolation;

import org.jspecify.annotations.NullMarked;
