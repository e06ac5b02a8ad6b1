/**
 * Small collections that the runtime's hot paths need, and that the JDK lacks.
 */
@NullMarked
package dev.scenewire.internal.util;

import org.jspecify.annotations.NullMarked;
