/** What the window's parts share. */
@NullMarked
package dev.scenewire.configure.internal;

import org.jspecify.annotations.NullMarked;
