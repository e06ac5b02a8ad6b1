/** All that the Configure window asks of the generator. Its answers are plain data, which outlives the pass. */
@NullMarked
package dev.scenewire.generator.internal.inspect;

import org.jspecify.annotations.NullMarked;
