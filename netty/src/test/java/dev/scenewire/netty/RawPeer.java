package dev.scenewire.netty;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.netty.internal.address.Scheme;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Base64;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A plain socket that speaks a scheme without Netty, as well or as badly as a test wants. */
public final class RawPeer implements AutoCloseable {
    public static final int CONTINUATION = 0;
    static final int TEXT = 1;
    public static final int BINARY = 2;
    public static final int CLOSE = 8;
    public static final int PING = 9;
    public static final int PONG = 10;
    public static final int FINAL = 0x80;
    public static final String UPGRADE = "GET /any/path HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
            + "Connection: Upgrade\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n";

    private final Socket socket;
    private final Scheme scheme;
    private final boolean client;
    private final DataInputStream in;

    public record Frame(int opcode, byte[] payload) {}

    public RawPeer(Socket socket, Scheme scheme, boolean client) throws IOException {
        this.socket = socket;
        this.scheme = scheme;
        this.client = client;
        this.in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        socket.setTcpNoDelay(true);
        socket.setSoTimeout((int) SocketTest.PATIENCE.toMillis());
    }

    public static byte[] concat(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }

    /** The answer that accepts an upgrade. */
    public static byte[] accept(String request) {
        Matcher key = Pattern.compile("(?i)sec-websocket-key: (\\S+)").matcher(request);
        assertThat(key.find()).isTrue();
        try {
            byte[] proof = MessageDigest.getInstance("SHA-1")
                    .digest((key.group(1) + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11").getBytes(UTF_8));
            return ("HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                            + "Sec-WebSocket-Accept: " + Base64.getEncoder().encodeToString(proof) + "\r\n\r\n")
                    .getBytes(UTF_8);
        } catch (GeneralSecurityException impossible) {
            throw new AssertionError(impossible);
        }
    }

    public void handshake() throws IOException {
        if (scheme == Scheme.WS && client) {
            write(UPGRADE.getBytes(UTF_8));
            assertThat(readHttp()).startsWith("HTTP/1.1 101");
        } else if (scheme == Scheme.WS) {
            write(accept(readHttp()));
        }
    }

    /** What announces a message of that length. */
    public byte[] header(long length) {
        if (scheme == Scheme.WS) {
            return frameHeader(FINAL | BINARY, length);
        }
        return length < 128
                ? new byte[] {(byte) length}
                : concat(new byte[] {(byte) (length % 128 + 128)}, header(length / 128));
    }

    public byte[] message(byte[] payload) {
        return concat(header(payload.length), payload);
    }

    public byte[] message(String text) {
        return message(text.getBytes(UTF_8));
    }

    public byte[] frame(int firstByte, byte[] payload) {
        return concat(frameHeader(firstByte, payload.length), payload);
    }

    public void write(byte[]... parts) throws IOException {
        socket.getOutputStream().write(concat(parts));
    }

    /** Writes the bytes over and over on another thread, until the socket fails. It gives how often that worked. */
    public AtomicLong flood(byte[] bytes) {
        AtomicLong writes = new AtomicLong();
        Thread flooder = new Thread(() -> {
            try {
                while (true) {
                    socket.getOutputStream().write(bytes);
                    writes.incrementAndGet();
                }
            } catch (IOException closed) {
                // This is how every flood ends.
            }
        });
        flooder.setDaemon(true);
        flooder.start();
        return writes;
    }

    public String readHttp() throws IOException {
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            head.append((char) in.readUnsignedByte());
        }
        return head.toString();
    }

    byte[] readMessage() throws IOException {
        skipReceipts();
        if (scheme == Scheme.TCP) {
            return readBytes(readVarint());
        }
        Frame frame = readFrame();
        assertThat(frame.opcode()).isEqualTo(BINARY);
        return frame.payload();
    }

    public String readText() throws IOException {
        return new String(readMessage(), UTF_8);
    }

    public Frame readFrame() throws IOException {
        int first = in.readUnsignedByte();
        int second = in.readUnsignedByte();
        assertThat(first & 0xF0).as("final, and not compressed").isEqualTo(FINAL);
        assertThat(second >= 128).as("masked").isEqualTo(!client);
        int length = switch (second % 128) {
            case 126 -> in.readUnsignedShort();
            case 127 -> (int) in.readLong();
            default -> second % 128;
        };
        byte[] mask = client ? new byte[4] : readBytes(4);
        byte[] payload = readBytes(length);
        for (int i = 0; i < length; i++) {
            payload[i] ^= mask[i % 4];
        }
        return new Frame(first & 0x0F, payload);
    }

    /** Expects the scheme's orderly close, and nothing else. */
    public void readGoodbye() throws IOException {
        skipReceipts();
        if (scheme == Scheme.WS) {
            assertThat(readFrame().opcode()).isEqualTo(CLOSE);
        }
        readEnd();
    }

    public void readEnd() throws IOException {
        assertThat(in.read()).isEqualTo(-1);
    }

    public boolean hasInput() {
        try {
            return in.available() > 0;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public int localPort() {
        return socket.getLocalPort();
    }

    public void endOutput() throws IOException {
        socket.shutdownOutput();
    }

    public void reset() throws IOException {
        socket.setSoLinger(true, 0);
        socket.close();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }

    /** A client's mask is all zeros, which leaves the payload as it is. */
    private byte[] frameHeader(int firstByte, long length) {
        int masked = client ? 128 : 0;
        ByteBuffer header = ByteBuffer.allocate(14).put((byte) firstByte);
        if (length < 126) {
            header.put((byte) (masked + length));
        } else if (length < 65_536) {
            header.put((byte) (masked + 126)).putShort((short) length);
        } else {
            header.put((byte) (masked + 127)).putLong(length);
        }
        return Arrays.copyOf(header.array(), header.position() + (client ? 4 : 0));
    }

    /** They come whenever the transport's timer finds that enough has arrived. */
    private void skipReceipts() throws IOException {
        int first = scheme == Scheme.TCP ? 0x81 : FINAL | PONG;
        int second = scheme == Scheme.TCP ? 0 : Long.BYTES + (client ? 0 : 128);
        in.mark(2);
        while (in.read() == first && in.read() == second) {
            readBytes(Long.BYTES + (second < 128 ? 0 : 4));
            in.mark(2);
        }
        in.reset();
    }

    private int readVarint() throws IOException {
        int next = in.readUnsignedByte();
        return next < 128 ? next : next - 128 + 128 * readVarint();
    }

    public byte[] readBytes(int length) throws IOException {
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        return bytes;
    }
}
