/** A server's figures as Micrometer meters. */
@NullMarked
package dev.scenewire.micrometer;

import org.jspecify.annotations.NullMarked;
