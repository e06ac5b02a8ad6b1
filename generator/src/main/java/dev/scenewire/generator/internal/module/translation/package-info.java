/** Language files become an enum, key constants and baked texts. */
@NullMarked
package dev.scenewire.generator.internal.module.translation;

import org.jspecify.annotations.NullMarked;
