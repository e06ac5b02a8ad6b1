package dev.scenewire.netty.internal.tcp;

import dev.scenewire.netty.internal.connection.LengthPrefix;
import dev.scenewire.netty.internal.error.ProtocolViolation;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;

/**
 * Lets the world's thread read a busy socket itself, since it polls in every tick anyway. That thread takes only whole,
 * valid messages, and returns the socket to the I/O thread for anything else. The I/O thread also takes the socket back
 * once messages stop coming or the world stops polling, so an idle socket costs no system call, and a close is noticed
 * while the world is paused.
 */
final class DirectReader {
    /** A socket is busy if it has messages this often. */
    private static final long PERIOD_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private enum Reader {
        IO_THREAD,
        WORLD,
        /** The world's thread has stopped reading, and the I/O thread has yet to take over. */
        NOBODY
    }

    private final TcpLink link;
    private final DirectSocket socket;
    private final int maxMessageBytes;
    private final LongConsumer onReceipt;
    private Reader reader = Reader.IO_THREAD;
    private ByteBuf leftOver = Unpooled.EMPTY_BUFFER;
    private boolean polled;
    private boolean drained;
    private boolean used;

    // For the I/O thread alone.
    private long offeredAt = System.nanoTime() - PERIOD_NANOS;
    private boolean reviewDue;

    DirectReader(TcpLink link, DirectSocket socket, int maxMessageBytes) {
        this.link = link;
        this.socket = socket;
        this.onReceipt = link.gracefulClose::confirm;
        this.maxMessageBytes = maxMessageBytes;
    }

    synchronized boolean isActive() {
        return reader != Reader.IO_THREAD;
    }

    /** For the I/O thread, when it has read up to the end of a message. */
    void offer() {
        long before = offeredAt;
        offeredAt = System.nanoTime();
        if (activateIf(offeredAt - before < PERIOD_NANOS)) {
            link.updateReading();
            reviewLater();
        }
    }

    /** For the world's thread, when the inbox is empty. Returns whether that may have changed. */
    synchronized boolean read() {
        polled = true;
        // A world polls until it gets nothing, and a second system call would seldom find more.
        if (reader != Reader.WORLD || drained) {
            drained = false;
            return false;
        }
        try {
            ByteBuf arrived = socket.read();
            drained = arrived != null && arrived.isReadable();
            if (drained) {
                used = true;
                link.idleTimer.reset();
            }
            if (arrived == null) {
                giveBack(Unpooled.EMPTY_BUFFER);
            } else if (!deliver(arrived) || !arrived.isWritable()) {
                giveBack(Unpooled.copiedBuffer(arrived));
            }
        } catch (IOException failure) {
            reader = Reader.NOBODY;
            link.io.execute(() -> link.fail(failure));
        }
        return drained;
    }

    /** Moves messages to the inbox, and returns whether that was all. */
    private boolean deliver(ByteBuf arrived) {
        try {
            for (int length = LengthPrefix.readLength(arrived, maxMessageBytes, onReceipt);
                    length != LengthPrefix.INCOMPLETE;
                    length = LengthPrefix.readLength(arrived, maxMessageBytes, onReceipt)) {
                link.inbox.add(arrived, length);
            }
            return !arrived.isReadable();
        } catch (ProtocolViolation forTheDecoderToReport) {
            return false;
        }
    }

    private void giveBack(ByteBuf unread) {
        reader = Reader.NOBODY;
        leftOver = unread;
        link.io.execute(this::takeBack);
    }

    private synchronized boolean activateIf(boolean busy) {
        boolean activating = busy && polled && reader == Reader.IO_THREAD;
        polled = false;
        if (activating) {
            reader = Reader.WORLD;
            used = true;
        }
        return activating;
    }

    /** At a whole period of the clock, so that all of a host's reviews share a wake-up. */
    private void reviewLater() {
        if (!reviewDue) {
            reviewDue = true;
            link.io.executeAfter(PERIOD_NANOS - Math.floorMod(System.nanoTime(), PERIOD_NANOS), this::review);
        }
    }

    private void review() {
        reviewDue = false;
        if (renew()) {
            reviewLater();
        } else {
            takeBack();
        }
    }

    private synchronized boolean renew() {
        boolean renewed = used && reader == Reader.WORLD;
        used = false;
        return renewed;
    }

    private void takeBack() {
        ByteBuf unread;
        synchronized (this) {
            reader = Reader.IO_THREAD;
            unread = leftOver;
            leftOver = Unpooled.EMPTY_BUFFER;
        }
        if (unread.isReadable()) {
            link.channel().pipeline().fireChannelRead(unread);
        }
        link.updateReading();
    }
}
