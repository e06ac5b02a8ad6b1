package dev.scenewire.netty.internal.connection;

import dev.scenewire.net.Disconnect;
import dev.scenewire.netty.internal.address.Address;
import dev.scenewire.netty.internal.error.ErrorHints;
import dev.scenewire.netty.internal.error.Failures;
import dev.scenewire.netty.internal.error.ProtocolViolation;
import dev.scenewire.netty.internal.queue.Inbox;
import dev.scenewire.netty.internal.queue.Outbox;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.util.concurrent.Future;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The I/O thread's side of a connection, and the last handler of its pipeline. It fills the inbox, empties the outbox
 * and decides when the connection closes.
 *
 * <p>An outright close can destroy what was sent last, which is the reason for the close: TCP resets a socket that has
 * unread input, and QUIC stops resending. So a link ends only its output, and discards input until the other side has
 * ended its own, or the {@link GracefulClose} gives up.
 */
public abstract class Link extends SimpleChannelInboundHandler<byte[]> {
    /**
     * What the handlers before it tell a link, as user events. They raise a {@link ProtocolViolation} for what they
     * refuse.
     */
    public enum Event {
        /** Messages can be written from now on. */
        READY,
        /** The other side has said that it will send no more. */
        GOODBYE
    }

    private enum Output {
        OPENING,
        OPEN,
        DRAINING,
        SHUT
    }

    public final IoThread io;
    final String remoteAddress;
    public final Inbox inbox;
    protected final Outbox outbox = new Outbox();
    public final IdleTimer idleTimer = new IdleTimer();
    public final HeartbeatSender heartbeats;
    final ReceiptSender receipts;
    public final GracefulClose gracefulClose;

    private Output output = Output.OPENING;
    private @Nullable Address dialled;
    private @Nullable Runnable stopDialling;
    private Runnable onClosing = () -> {};
    private boolean hadMessage;
    private boolean inputEnded;
    private boolean violated;
    private boolean closing;
    private boolean undecodable;
    private boolean otherSideLeft;

    protected Link(IoThread io, String remoteAddress, int maxMessageBytes) {
        super(byte[].class);
        this.io = io;
        this.remoteAddress = remoteAddress;
        this.inbox = new Inbox(maxMessageBytes, io.readAhead, () -> io.execute(this::updateReading));
        this.heartbeats = new HeartbeatSender(this, io, idleTimer);
        this.receipts = new ReceiptSender(this, inbox);
        this.gracefulClose = new GracefulClose(this, io, outbox);
    }

    /** Has the I/O thread call {@link #writeQueued}. Any thread may call it. */
    protected abstract void writeSoon();

    /** Follows the inbox's present state, so no order of pauses and wake-ups can leave the input stalled. */
    protected abstract void updateReading();

    /** Writes and flushes, and reports every message to {@link #written}. */
    protected abstract void write(List<byte[]> messages);

    /** Writes and flushes a heartbeat, unless the other side has yet to get the last one. */
    protected abstract void writeHeartbeat();

    /** Writes and flushes a receipt if it can go now, and says whether it could. */
    protected abstract boolean writeReceipt(long bytes);

    /** Writes what follows the last message. */
    protected abstract Future<?> writeGoodbye();

    /** Called once the goodbye has been written. */
    protected abstract void shutOutput(boolean inputEnded);

    /** Closes the channel that it has been given. That must lead to {@link #closed}. */
    protected abstract void closeChannel();

    /** For the world's thread. */
    protected @Nullable ByteBuffer receive() {
        return inbox.take();
    }

    /** For the world's thread. */
    protected void send(byte[] bytes, int offset, int length) {
        if (outbox.add(bytes, offset, length)) {
            writeSoon();
        }
    }

    /** Whether the other side answers a heartbeat by itself. */
    protected boolean heartbeatsAreAnswered() {
        return false;
    }

    /** Whether what the other side sends now would be noticed. */
    protected boolean isListening() {
        return !inbox.isFull();
    }

    /** Whether more can be written now. */
    boolean isOpen() {
        return output == Output.OPEN && !closing;
    }

    /** Whether the other side may still want what was sent, and has not shown that it has all of it. */
    boolean awaitsDelivery() {
        return output != Output.OPENING && !otherSideLeft;
    }

    /** The other side's address, without a pin, which would fill a player's screen. */
    String peer() {
        return dialled == null ? remoteAddress : dialled.withPin(null).toString();
    }

    /**
     * Marks this as a client's link, whose failures say what its player can do. It has no channel until it is
     * {@link #answered}, so until then {@code stop} is how it closes.
     */
    void dialling(Address address, Runnable stop) {
        dialled = address;
        stopDialling = stop;
    }

    void answered() {
        stopDialling = null;
    }

    /** Runs the task when a close begins to wait for the other side. */
    public void whenClosing(Runnable task) {
        onClosing = task;
    }

    /** Closes without waiting for anything. */
    public final void abort() {
        if (stopDialling == null) {
            closeChannel();
        } else {
            stopDialling.run();
        }
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, byte[] message) {
        hadMessage = true;
        inbox.add(message);
        updateReading();
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event == Event.READY) {
            open();
        } else if (event == Event.GOODBYE) {
            otherSideLeft();
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
        if (!(failure instanceof ProtocolViolation violation)) {
            fail(failure);
            return;
        }
        undecodable = true;
        Disconnect cause = violation.disconnect();
        String hint = output == Output.OPENING ? hintOn(null) : "";
        violated |= inbox.end(new Disconnect(cause.reason(), cause.detail() + hint));
        updateReading();
        // An open output stays open, for the world to send its reason.
        if (output == Output.OPENING) {
            abort();
        }
    }

    /** Whether input is still worth decoding. After a close it is, for the handshake and the receipts. */
    boolean wantsInput() {
        return !undecodable && !otherSideLeft;
    }

    public void receiptArrived(long bytes) {
        gracefulClose.confirm(bytes);
        gracefulClose.progress();
    }

    public void writeQueued() {
        if (output == Output.OPEN && !outbox.isEmpty()) {
            heartbeats.wrote();
            write(outbox.takeAll());
        }
    }

    void inputEnded() {
        boolean nothingToSend = output == Output.OPENING || output == Output.SHUT;
        inputEnded = true;
        otherSideLeft();
        if (nothingToSend) {
            abort();
        }
    }

    public void fail(Throwable failure) {
        lose(Failures.describe(failure), failure);
        abort();
    }

    /** Lets what is queued leave, then closes. The inbox must have ended. */
    void close() {
        if (closing) {
            return;
        }
        closing = true;
        onClosing.run();
        outbox.seal();
        updateReading();
        gracefulClose.start();
        if (output == Output.OPEN) {
            drain();
        } else if (outbox.isEmpty()) {
            abort();
        }
    }

    protected void open() {
        output = Output.OPEN;
        if (closing) {
            drain();
        } else {
            writeQueued();
        }
    }

    protected void closed() {
        closing = true;
        gracefulClose.stop();
        outbox.abandon();
        idleTimer.close();
        lose("the socket closed");
    }

    protected void written(Future<?> write, int messages, int bytes) {
        outbox.release(messages, bytes);
        gracefulClose.progress();
        // A broken socket shows on the reading side, after the last input. Nothing else would report a lost message.
        if (!write.isSuccess() && !(write.cause() instanceof IOException)) {
            fail(write.cause());
        }
    }

    public void lose(String cause) {
        lose(cause, null);
    }

    private void lose(String cause, @Nullable Throwable failure) {
        String what = output == Output.OPENING ? " could not be made: " : " ended: ";
        inbox.end(new Disconnect(
                Disconnect.Reason.CONNECTION_LOST, "the connection with " + peer() + what + cause + hintOn(failure)));
    }

    private String hintOn(@Nullable Throwable failure) {
        if (dialled == null) {
            return "";
        }
        return ". " + (hadMessage ? ErrorHints.FOR_A_LOST_HOST : ErrorHints.onJoining(dialled, failure));
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void drain() {
        writeQueued();
        output = Output.DRAINING;
        writeGoodbye().addListener(write -> {
            output = Output.SHUT;
            shutOutput(inputEnded);
        });
    }

    /**
     * Closes without waiting for the world, which may not be ticking. After a violation, the world may first send its
     * reason.
     */
    private void otherSideLeft() {
        otherSideLeft = true;
        lose("the other side closed it");
        if (violated) {
            gracefulClose.start();
        } else {
            close();
        }
    }
}
