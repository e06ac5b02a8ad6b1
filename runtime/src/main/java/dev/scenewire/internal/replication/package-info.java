/**
 * What both sides of replication use to encode and order state. Start at {@code StateEncoder}.
 */
@NullMarked
package dev.scenewire.internal.replication;

import org.jspecify.annotations.NullMarked;
