/**
 * What the host decides, and an offline world too: spawns, owners and where a call runs. It sends nothing, and tells
 * an {@code AuthorityListener} instead. Start at {@code Spawner}.
 */
@NullMarked
package dev.scenewire.internal.authority;

import org.jspecify.annotations.NullMarked;
