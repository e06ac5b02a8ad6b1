/** One pass: drives the modules over each linked scene. It writes no file itself. */
@NullMarked
package dev.scenewire.generator.internal.pass;

import org.jspecify.annotations.NullMarked;
