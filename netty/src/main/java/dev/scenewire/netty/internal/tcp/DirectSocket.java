package dev.scenewire.netty.internal.tcp;

import dev.scenewire.netty.internal.connection.LengthPrefix;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.nio.AbstractNioChannel.NioUnsafe;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import org.jspecify.annotations.Nullable;

/**
 * The JDK's socket under a channel, for a thread that is not Netty's. Nothing here blocks. Netty offers that socket
 * only through {@code channel.unsafe()}. It is worth using: a busy host takes about half as much CPU time again without
 * it.
 */
final class DirectSocket {
    static final int WHOLE = -1;

    /** As much as Netty reads at once. */
    private static final int SCRATCH_BYTES = 64 * 1024;

    /** Off the heap, or the JDK would copy every read and write through a direct buffer of its own. */
    private static final ThreadLocal<ByteBuf> SCRATCH =
            ThreadLocal.withInitial(() -> Unpooled.wrappedBuffer(ByteBuffer.allocateDirect(SCRATCH_BYTES)));

    private volatile @Nullable SocketChannel attached;

    /** Until this, nothing can be written or read. */
    void attach(Channel channel) {
        attached = (SocketChannel) ((NioUnsafe) channel.unsafe()).ch();
    }

    /** Writes a message after its length. Returns {@link #WHOLE}, or else how many bytes of the two have left. */
    int write(byte[] bytes, int offset, int length) {
        SocketChannel socket = usable();
        if (socket == null || length > SCRATCH_BYTES - LengthPrefix.MAX_BYTES) {
            return 0;
        }
        ByteBuf framed = SCRATCH.get().clear();
        LengthPrefix.write(bytes, offset, length, framed);
        try {
            int written = framed.readBytes(socket, framed.readableBytes());
            return framed.isReadable() ? written : WHOLE;
        } catch (IOException | RuntimeException refused) {
            // A broken socket will fail the I/O thread too, and Android allows its main thread no networking.
            return 0;
        }
    }

    /** What has arrived, in a buffer that is this thread's until its next call. Null if the I/O thread has to look. */
    @Nullable
    ByteBuf read() throws IOException {
        SocketChannel socket = usable();
        ByteBuf arrived = SCRATCH.get().clear();
        try {
            return socket != null && arrived.writeBytes(socket, SCRATCH_BYTES) >= 0 ? arrived : null;
        } catch (RuntimeException refused) {
            return null;
        }
    }

    /** Some runtimes close a socket that an interrupted thread uses. */
    private @Nullable SocketChannel usable() {
        SocketChannel socket = attached;
        return socket != null && socket.isConnected() && !Thread.currentThread().isInterrupted() ? socket : null;
    }
}
