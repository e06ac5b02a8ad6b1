/** Maven goals: each is one call on the generator. */
@NullMarked
package dev.scenewire.maven;

import org.jspecify.annotations.NullMarked;
