/** The root's log. */
@NullMarked
package dev.scenewire.generator.internal.module.log;

import org.jspecify.annotations.NullMarked;
