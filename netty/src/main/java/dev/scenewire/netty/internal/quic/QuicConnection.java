package dev.scenewire.netty.internal.quic;

import dev.scenewire.netty.internal.connection.SocketConnection;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The world's side of a connection that has datagrams too. */
final class QuicConnection extends SocketConnection {
    private final QuicLink quic;

    QuicConnection(QuicLink link) {
        super(link);
        quic = link;
    }

    @Override
    public int maxDatagramBytes() {
        return quic.maxDatagramBytes;
    }

    @Override
    public void sendDatagram(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        int limit = quic.maxDatagramBytes;
        if (limit == 0 || quic.inbox.hasEnded()) {
            return;
        }
        if (length > limit) {
            throw new IllegalArgumentException("A datagram of " + length + " bytes is over the limit of " + limit);
        }
        if (quic.unsentDatagrams.add(bytes, offset, length)) {
            quic.writeSoon();
        }
    }

    @Override
    public @Nullable ByteBuffer receiveDatagram() {
        return quic.receivedDatagrams.take();
    }

    @Override
    public void close() {
        super.close();
        quic.receivedDatagrams.takeAll();
    }
}
