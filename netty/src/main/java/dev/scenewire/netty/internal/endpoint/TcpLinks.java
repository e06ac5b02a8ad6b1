package dev.scenewire.netty.internal.endpoint;

import dev.scenewire.netty.internal.address.Scheme;
import dev.scenewire.netty.internal.tcp.RawTcpLink;
import dev.scenewire.netty.internal.tcp.TcpLink;
import dev.scenewire.netty.internal.websocket.WebSocketLink;

/** Chooses the framing for a scheme that runs over TCP. */
final class TcpLinks {
    private TcpLinks() {}

    static TcpLink.Factory factoryFor(Scheme scheme) {
        return scheme.isWebSocket() ? WebSocketLink::new : RawTcpLink::new;
    }
}
