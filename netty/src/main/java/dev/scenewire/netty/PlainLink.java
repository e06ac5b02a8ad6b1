package dev.scenewire.netty;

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
 * while nothing is queued, and reads for itself while it has the {@link ReadLoan}. All else is left to the I/O thread.
 */
final class PlainLink extends TcpLink {
    private final LengthPrefix.Decoder decoder;
    private final DirectSocket socket = new DirectSocket();
    private final ReadLoan loan;

    /** How much of the first queued message, with its length, the world's thread got rid of. The outbox guards it. */
    private int headStart;

    PlainLink(IoThread io, String remoteAddress, int maxMessageBytes) {
        super(io, remoteAddress, maxMessageBytes);
        decoder = new LengthPrefix.Decoder(maxMessageBytes, this::receiptArrived);
        loan = new ReadLoan(this, socket, maxMessageBytes);
    }

    @Override
    List<ChannelHandler> hostHandlers() {
        return List.of(decoder);
    }

    @Override
    List<ChannelHandler> clientHandlers(Address address) {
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
            loan.offer();
        }
    }

    @Override
    @Nullable
    ByteBuffer receive() {
        ByteBuffer message = inbox.take();
        return message == null && loan.read() ? inbox.take() : message;
    }

    @Override
    void send(byte[] bytes, int offset, int length) {
        // The lock keeps a close from ending the output in the middle of the message.
        synchronized (outbox) {
            if (outbox.isIdle()) {
                headStart = socket.write(bytes, offset, length);
                if (headStart == DirectSocket.WHOLE) {
                    headStart = 0;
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
        return inbox.hasEnded() || !(inbox.isFull() || loan.isOut());
    }

    @Override
    void write(List<byte[]> messages) {
        JoinedWrites.write(this, channel(), messages, takeHeadStart());
    }

    @Override
    void writeHeartbeat() {
        JoinedWrites.writeHeartbeat(this, channel());
    }

    @Override
    boolean writeReceipt(long bytes) {
        return JoinedWrites.writeReceipt(this, channel(), bytes);
    }

    // A loan ends soon after the last message, so this leaves out little of a real silence.
    @Override
    boolean isListening() {
        return super.isListening() && !loan.isOut();
    }

    @Override
    Future<?> writeGoodbye() {
        return channel().writeAndFlush(Unpooled.EMPTY_BUFFER);
    }

    private int takeHeadStart() {
        synchronized (outbox) {
            int bytes = headStart;
            headStart = 0;
            return bytes;
        }
    }
}
