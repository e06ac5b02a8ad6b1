/** Serves the page to the one person who has its address. */
@NullMarked
package dev.scenewire.configure.internal.web;

import org.jspecify.annotations.NullMarked;
