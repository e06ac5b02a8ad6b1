/** The stages of a pass, a package each. Nothing below here is API. */
@NullMarked
package dev.scenewire.generator.internal;

import org.jspecify.annotations.NullMarked;
