package dev.scenewire.netty;

import dev.scenewire.net.Disconnect;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.util.concurrent.Future;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * The I/O thread's side of a connection, and the last handler of its pipeline. It fills the inbox, empties the outbox
 * and decides when the socket closes.
 *
 * <p>Closing a socket that has unread input resets it, and a reset can destroy what was sent last: the reason for the
 * close. So a link closes only its output, and discards input until the other side closes too.
 */
@SuppressWarnings("FutureReturnValueIgnored")
final class Link extends SimpleChannelInboundHandler<byte[]> {
    /** The longest that a close waits for the other side. */
    static final long LINGER_MILLIS = 2_000;

    private enum Output {
        OPENING,
        OPEN,
        DRAINING,
        SHUT
    }

    private final SocketChannel channel;
    private final Framing framing;
    private final String remoteAddress;
    private final Inbox inbox;
    private final Outbox outbox;

    private Output output = Output.OPENING;
    private boolean inputEnded;
    private boolean violated;
    private boolean closing;

    Link(SocketChannel channel, Framing framing, String remoteAddress, Inbox inbox, Outbox outbox) {
        super(byte[].class);
        this.channel = channel;
        this.framing = framing;
        this.remoteAddress = remoteAddress;
        this.inbox = inbox;
        this.outbox = outbox;
    }

    /** Sets the socket up, with its scheme's handlers. */
    void install(List<ChannelHandler> handlers) {
        channel.config().setTcpNoDelay(true).setAllowHalfClosure(true);
        // A failed write must leave the input readable: the other side's last message may be waiting there.
        channel.config().setOption(ChannelOption.AUTO_CLOSE, false);
        channel.pipeline().addLast(new ReadGate(this));
        handlers.forEach(channel.pipeline()::addLast);
        channel.pipeline().addLast(this);
        channel.closeFuture().addListener(closed -> {
            outbox.abandon();
            lose("the socket closed");
        });
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, byte[] message) {
        inbox.add(message);
        updateReading();
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event == Framing.Event.READY) {
            open();
        } else if (event == Framing.Event.GOODBYE) {
            otherSideLeft();
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
        if (!(failure instanceof Violation violation)) {
            fail(failure);
            return;
        }
        violated |= inbox.end(violation.disconnect());
        updateReading();
        // An open output stays open, for the world to send its reason.
        if (output == Output.OPENING) {
            channel.close();
        }
    }

    /** Whether input is still worth decoding. A handshake goes on after a close, so that queued messages can leave. */
    boolean wantsInput() {
        return output == Output.OPENING || !inbox.hasEnded();
    }

    /** Follows the inbox's present state, so no order of pauses and wake-ups can leave the socket stalled. */
    void updateReading() {
        channel.config().setAutoRead(!inbox.isFull());
    }

    void writeQueued() {
        if (output != Output.OPEN) {
            return;
        }
        for (byte[] message : outbox.takeAll()) {
            int length = message.length;
            channel.write(message).addListener(write -> written(write, length));
        }
        channel.flush();
    }

    void inputEnded() {
        inputEnded = true;
        otherSideLeft();
        if (output == Output.OPENING || output == Output.SHUT) {
            channel.close();
        }
    }

    void fail(Throwable failure) {
        lose(Causes.inWords(failure));
        channel.close();
    }

    /** Lets what is queued leave, then closes. The inbox must have ended. */
    void close() {
        if (closing || !channel.isOpen()) {
            return;
        }
        closing = true;
        outbox.seal();
        updateReading();
        closeAfterLinger();
        if (output == Output.OPEN) {
            drain();
        } else if (outbox.isEmpty()) {
            channel.close();
        }
    }

    private void open() {
        output = Output.OPEN;
        if (closing) {
            drain();
        } else {
            writeQueued();
        }
    }

    private void written(Future<?> write, int length) {
        outbox.release(length);
        // A broken socket shows on the reading side, after the last input. Nothing else would report a lost message.
        if (!write.isSuccess() && !(write.cause() instanceof IOException)) {
            fail(write.cause());
        }
    }

    private void drain() {
        writeQueued();
        output = Output.DRAINING;
        channel.writeAndFlush(framing.goodbye()).addListener(write -> {
            output = Output.SHUT;
            if (inputEnded) {
                channel.close();
            } else {
                channel.shutdownOutput();
            }
        });
    }

    /** Closes without the world, which may not be ticking while the other side waits. Only a reason is waited for. */
    private void otherSideLeft() {
        lose("the other side closed it");
        if (violated) {
            closeAfterLinger();
        } else {
            close();
        }
    }

    private void closeAfterLinger() {
        Future<?> timer = channel.eventLoop().schedule(() -> channel.close(), LINGER_MILLIS, TimeUnit.MILLISECONDS);
        channel.closeFuture().addListener(closed -> timer.cancel(false));
    }

    private void lose(String cause) {
        String what = output == Output.OPENING ? " could not be made: " : " ended: ";
        inbox.end(new Disconnect(
                Disconnect.Reason.CONNECTION_LOST, "the connection with " + remoteAddress + what + cause));
    }
}
