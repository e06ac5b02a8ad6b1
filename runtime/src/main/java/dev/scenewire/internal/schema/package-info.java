/**
 * All that the weaver and the runtime agree on: what woven code calls, and what it implements. Changing any of it
 * means a new weave format.
 *
 * <p>Start at {@code ClassDescriptor}, by which the runtime reaches a class's members, and {@code ChangeTracker},
 * which a synced write calls.
 */
@NullMarked
package dev.scenewire.internal.schema;

import org.jspecify.annotations.NullMarked;
