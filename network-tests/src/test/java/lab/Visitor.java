package lab;

import dev.scenewire.net.Disconnect;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;

/** A bare socket to a server. It needs no thread, so a test can have hundreds. */
final class Visitor implements AutoCloseable {
    private static final short HEARTBEAT = (short) 0x8000;

    private final Socket socket;

    Visitor(String address, String from) {
        URI uri = URI.create(address);
        try {
            socket = new Socket(uri.getHost(), uri.getPort(), InetAddress.getByName(from), 0);
            socket.setSoTimeout(30_000);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    Visitor askFor(String world) {
        return resume(world, "");
    }

    Visitor resume(String world, String token) {
        return send(RawClient.hello("Visitor", "", world, token, 1));
    }

    Visitor send(Bytes message) {
        return write(Bytes.of(message.array().length).raw(message.array()));
    }

    Visitor write(Bytes unframed) {
        try {
            socket.getOutputStream().write(unframed.array());
            return this;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Waits for so many heartbeats, and returns whether nothing else came first. */
    boolean getsHeartbeats(int count) throws IOException {
        DataInputStream in = new DataInputStream(socket.getInputStream());
        for (int i = 0; i < count; i++) {
            if (in.readShort() != HEARTBEAT) {
                return false;
            }
        }
        return true;
    }

    /** Waits for the server's first message, which has to be its last, then hangs up and returns what it said. */
    String farewell() {
        try (socket) {
            ByteBuffer answer = ByteBuffer.wrap(socket.getInputStream().readAllBytes());
            while (answer.getShort(answer.position()) == HEARTBEAT) {
                answer.getShort();
            }
            long length = Bytes.readVarint(answer);
            if (length != answer.remaining() || answer.get() != RawClient.BYE) {
                return "more than a goodbye";
            }
            return Disconnect.Reason.values()[answer.get()] + ": " + Bytes.readText(answer);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void close() {
        try {
            socket.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
