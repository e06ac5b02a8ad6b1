/** What a pass tells its user: problems, and an explanation of what it made. */
@NullMarked
package dev.scenewire.generator.report;

import org.jspecify.annotations.NullMarked;
