/** The Configure window, for the command and the plugins to open. */
@NullMarked
package dev.scenewire.configure;

import org.jspecify.annotations.NullMarked;
