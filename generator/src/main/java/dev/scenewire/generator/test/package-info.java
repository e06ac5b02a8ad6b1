/** For testing generator modules. */
@NullMarked
package dev.scenewire.generator.test;

import org.jspecify.annotations.NullMarked;
