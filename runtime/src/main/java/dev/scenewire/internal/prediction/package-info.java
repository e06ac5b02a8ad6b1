/**
 * What the two sides of prediction have in common: the form in which inputs travel, and what a host tells a client of its
 * steps. {@code host} and {@code client} are the two sides, and neither uses the other.
 */
@NullMarked
package dev.scenewire.internal.prediction;

import org.jspecify.annotations.NullMarked;
