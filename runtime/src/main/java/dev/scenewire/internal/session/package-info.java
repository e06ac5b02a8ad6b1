/**
 * Who is in a game: admission, leaving and resuming. It knows nothing of the scene, which it reaches only through a
 * listener. Start at {@code HostSession} and {@code ClientSession}.
 */
@NullMarked
package dev.scenewire.internal.session;

import org.jspecify.annotations.NullMarked;
