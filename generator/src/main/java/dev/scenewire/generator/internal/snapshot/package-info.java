/** What the last clean pass found, for a pass with broken sources or fewer entries to go by. */
@NullMarked
package dev.scenewire.generator.internal.snapshot;

import org.jspecify.annotations.NullMarked;
