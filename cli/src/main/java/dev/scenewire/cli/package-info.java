/** The {@code scenewire} command: each verb is one call on the generator. */
@NullMarked
package dev.scenewire.cli;

import org.jspecify.annotations.NullMarked;
