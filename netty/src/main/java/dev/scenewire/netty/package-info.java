/** Transports over real sockets. {@link dev.scenewire.netty.NettyTransport} is the only public type. */
@NullMarked
package dev.scenewire.netty;

import org.jspecify.annotations.NullMarked;
