package dev.scenewire.netty.internal.quic;

import dev.scenewire.netty.internal.connection.InboundMonitor;
import dev.scenewire.netty.internal.connection.IoThread;
import dev.scenewire.netty.internal.connection.LengthPrefix;
import dev.scenewire.netty.internal.connection.Link;
import dev.scenewire.netty.internal.connection.ReadControlHandler;
import dev.scenewire.netty.internal.connection.StreamWriter;
import dev.scenewire.netty.internal.queue.DatagramQueue;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.quic.DefaultQuicStreamFrame;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicStreamChannel;
import io.netty.util.concurrent.Future;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A link over a QUIC connection: messages on its one stream, and datagrams beside it. */
@SuppressWarnings("FutureReturnValueIgnored")
final class QuicLink extends Link {
    final DatagramQueue receivedDatagrams = new DatagramQueue();
    final DatagramQueue unsentDatagrams = new DatagramQueue();
    volatile int maxDatagramBytes;

    private final SendBatch batch;
    private final int maxMessageBytes;
    private @Nullable Channel owned;
    private @Nullable QuicChannel connection;
    private @Nullable QuicStreamChannel stream;
    private boolean awaitsOpener;
    private boolean readToTheEnd;

    QuicLink(IoThread io, SendBatch batch, String remoteAddress, int maxMessageBytes) {
        super(io, remoteAddress, maxMessageBytes);
        this.batch = batch;
        this.maxMessageBytes = maxMessageBytes;
    }

    /** The link lasts as long as the channel that it owns: the connection on a host, and the UDP socket on a client. */
    void attach(QuicChannel channel, Channel toOwn) {
        owned = toOwn;
        toOwn.closeFuture().addListener(future -> closed());
        connection = channel;
        channel.pipeline().addLast(new QuicConnectionHandler(this));
        channel.closeFuture().addListener(future -> abort());
    }

    void attach(QuicStreamChannel channel) {
        if (stream != null) {
            lose("the other side opened a second stream");
            abort();
            return;
        }
        stream = channel;
        // A stream opens only after a handshake, so the other side has just been heard from.
        idleTimer.reset();
        LengthPrefix.Decoder decoder = new LengthPrefix.Decoder(maxMessageBytes, this::receiptArrived);
        channel.pipeline().addLast(new InboundMonitor(this), new ReadControlHandler(this), decoder, this);
        // A host hears of a stream only with its first byte, and may want to speak first.
        awaitsOpener = !channel.isLocalCreated();
        if (channel.isLocalCreated()) {
            channel.writeAndFlush(Unpooled.wrappedBuffer(new byte[] {0}));
        }
        open();
    }

    /** Takes what QUIC has received but a full inbox has left unread, as it would go with the connection. */
    void readToTheEnd() {
        readToTheEnd = true;
        updateReading();
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, byte[] message) {
        boolean opener = awaitsOpener && message.length == 0;
        awaitsOpener = false;
        if (!opener) {
            super.channelRead0(context, message);
        }
    }

    @Override
    protected void writeSoon() {
        batch.add(this);
    }

    @Override
    protected void updateReading() {
        if (stream != null) {
            stream.config().setAutoRead(readToTheEnd || !inbox.isFull());
        }
    }

    @Override
    public void writeQueued() {
        super.writeQueued();
        List<byte[]> datagrams = unsentDatagrams.takeAll();
        if (connection != null && connection.isActive() && !datagrams.isEmpty()) {
            for (byte[] datagram : datagrams) {
                connection.write(
                        connection.alloc().directBuffer(datagram.length).writeBytes(datagram));
            }
            connection.flush();
            heartbeats.wrote();
        }
    }

    @Override
    protected void write(List<byte[]> messages) {
        StreamWriter.write(this, Objects.requireNonNull(stream), messages, 0);
    }

    @Override
    protected void writeHeartbeat() {
        StreamWriter.writeHeartbeat(this, Objects.requireNonNull(stream));
    }

    @Override
    protected boolean writeReceipt(long bytes) {
        return StreamWriter.writeReceipt(this, Objects.requireNonNull(stream), bytes);
    }

    // Not shutdownOutput(), which ends the stream ahead of the writes that wait for QUIC's window. The end goes with a
    // heartbeat, as one with no bytes of its own is sometimes never sent.
    @Override
    protected Future<?> writeGoodbye() {
        ByteBuf heartbeat = Unpooled.copyShort(LengthPrefix.HEARTBEAT);
        return Objects.requireNonNull(stream).writeAndFlush(new DefaultQuicStreamFrame(heartbeat, true));
    }

    // Whichever side ended its output first closes the connection, once the other's end shows that all has arrived.
    @Override
    protected void shutOutput(boolean inputEnded) {}

    // Later, because Netty may be in the middle of reading the connection that this frees.
    @Override
    protected void closeChannel() {
        io.execute(() -> {
            if (connection != null && connection.isOpen()) {
                connection.close();
            }
            if (owned != null && owned.isOpen()) {
                owned.close();
            }
        });
    }
}
