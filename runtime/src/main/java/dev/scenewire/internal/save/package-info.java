/** The persistent tier of memory, its file and the thread that writes it. */
@NullMarked
package dev.scenewire.internal.save;

import org.jspecify.annotations.NullMarked;
