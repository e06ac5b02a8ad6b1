/**
 * The queues between the I/O thread and the world's thread. Start at {@link Inbox} and {@link Outbox}.
 *
 * <ul>
 *   <li>A full inbox pauses its socket and loses nothing. A full {@link DatagramQueue} drops its oldest.
 *   <li>The outbox has no limit. It counts its bytes, and the session applies the limit.
 *   <li>Steady traffic allocates nothing on the world's thread.
 * </ul>
 */
@NullMarked
package dev.scenewire.netty.internal.queue;

import org.jspecify.annotations.NullMarked;
