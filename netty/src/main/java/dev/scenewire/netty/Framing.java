package dev.scenewire.netty;

import io.netty.channel.ChannelHandler;
import java.util.List;

/**
 * How a scheme puts messages on a TCP socket. Towards the {@link Link}, its handlers read and write each message
 * as a {@code byte[]}, fire each {@link Event}, and raise a {@link Violation} for input that they refuse.
 */
interface Framing {
    /** What the handlers tell the link, as user events. */
    enum Event {
        /** Messages can be written from now on. */
        READY,
        /** The other side has said that it will send no more. */
        GOODBYE
    }

    static Framing of(Scheme scheme, int maxMessageBytes) {
        return scheme.isWebSocket() ? new WebSocketFraming(maxMessageBytes) : new TcpFraming(maxMessageBytes);
    }

    /** New handlers for a socket that was accepted, in the order of the pipeline. */
    List<ChannelHandler> hostHandlers();

    /** New handlers for a socket that will connect to the address, in the order of the pipeline. */
    List<ChannelHandler> clientHandlers(Address address);

    /** What to write after the last message. */
    Object goodbye();
}
