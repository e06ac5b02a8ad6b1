/** Checks the values of settings. */
@NullMarked
package dev.scenewire.internal.settings;

import org.jspecify.annotations.NullMarked;
