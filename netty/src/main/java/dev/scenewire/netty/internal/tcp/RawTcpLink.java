package dev.scenewire.netty.internal.tcp;

import dev.scenewire.netty.internal.address.Address;
import dev.scenewire.netty.internal.connection.IoThread;
import dev.scenewire.netty.internal.connection.LengthPrefix;
import dev.scenewire.netty.internal.connection.StreamWriter;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.util.concurrent.Future;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code tcp://}: each message follows its length. There is no handshake, and both sides are alike.
 *
 * <p>Waking the I/O thread costs more than the system call that it would make. So the world's thread writes for itself
 * while nothing is queued, and reads for itself while the {@link DirectReader} is active. All else is left to the I/O
 * thread.
 */
public final class RawTcpLink extends TcpLink {
    private final LengthPrefix.Decoder decoder;
    private final DirectSocket socket = new DirectSocket();
    private final DirectReader directReader;

    /**
     * How many bytes of the first queued message and its length the world's thread has written. The outbox guards it.
     */
    private int partlyWritten;

    public RawTcpLink(IoThread io, String remoteAddress, int maxMessageBytes) {
        super(io, remoteAddress, maxMessageBytes);
        decoder = new LengthPrefix.Decoder(maxMessageBytes, this::receiptArrived);
        directReader = new DirectReader(this, socket, maxMessageBytes);
    }

    @Override
    protected List<ChannelHandler> hostHandlers() {
        return List.of(decoder);
    }

    @Override
    protected List<ChannelHandler> clientHandlers(Address address) {
        return hostHandlers();
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        socket.attach(channel());
        open();
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        if (decoder.isBetweenMessages()) {
            directReader.offer();
        }
    }

    @Override
    protected @Nullable ByteBuffer receive() {
        ByteBuffer message = inbox.take();
        return message == null && directReader.read() ? inbox.take() : message;
    }

    @Override
    protected void send(byte[] bytes, int offset, int length) {
        // The lock keeps a close from ending the output in the middle of the message.
        synchronized (outbox) {
            if (outbox.isIdle()) {
                partlyWritten = socket.write(bytes, offset, length);
                if (partlyWritten == DirectSocket.WHOLE) {
                    partlyWritten = 0;
                    outbox.bypass(length);
                    heartbeats.wrote();
                    return;
                }
            }
            super.send(bytes, offset, length);
        }
    }

    @Override
    boolean shouldRead() {
        return inbox.hasEnded() || !(inbox.isFull() || directReader.isActive());
    }

    @Override
    protected void write(List<byte[]> messages) {
        StreamWriter.write(this, channel(), messages, takePartlyWritten());
    }

    @Override
    protected void writeHeartbeat() {
        StreamWriter.writeHeartbeat(this, channel());
    }

    @Override
    protected boolean writeReceipt(long bytes) {
        return StreamWriter.writeReceipt(this, channel(), bytes);
    }

    // Direct reading ends soon after the last message, so this hides little real idle time.
    @Override
    protected boolean isListening() {
        return super.isListening() && !directReader.isActive();
    }

    @Override
    protected Future<?> writeGoodbye() {
        return channel().writeAndFlush(Unpooled.EMPTY_BUFFER);
    }

    private int takePartlyWritten() {
        synchronized (outbox) {
            int bytes = partlyWritten;
            partlyWritten = 0;
            return bytes;
        }
    }
}
