/** The generator's verbs, which the command and the build plugins call. */
@NullMarked
package dev.scenewire.generator;

import org.jspecify.annotations.NullMarked;
