/** What generated and woven code calls. Games do not use it directly. */
@NullMarked
package dev.scenewire.internal;

import org.jspecify.annotations.NullMarked;
