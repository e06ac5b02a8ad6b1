/** What the tiers of memory have in common: keys, and values in the form that is sent and saved. */
@NullMarked
package dev.scenewire.internal.memory;

import org.jspecify.annotations.NullMarked;
