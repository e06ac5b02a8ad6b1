/** The one form in which every build step reports a problem. */
@NullMarked
package dev.scenewire.diagnostic;

import org.jspecify.annotations.NullMarked;
