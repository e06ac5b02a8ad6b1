/** The project's one {@code Instance}. */
@NullMarked
package dev.scenewire.generator.internal.module.instance;

import org.jspecify.annotations.NullMarked;
