package dev.scenewire.netty;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Disconnect.Reason;
import dev.scenewire.net.Transport.Connection;
import dev.scenewire.net.Transport.Endpoint;
import dev.scenewire.net.Transport.Limits;
import dev.scenewire.netty.internal.address.Address;
import dev.scenewire.netty.internal.address.Scheme;
import dev.scenewire.netty.internal.connection.Link;
import dev.scenewire.netty.internal.connection.SocketConnection;
import dev.scenewire.netty.internal.queue.ReadAheadBudget;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.slf4j.LoggerFactory;

/** What the tests over loopback sockets share. Whatever a test opens here is closed after it. */
@ExtendWith(NettyWatch.class)
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
public abstract class SocketTest {
    protected static final int MAX_MESSAGE = 100_000;
    protected static final Limits LIMITS = new Limits(MAX_MESSAGE, 8);
    protected static final Duration PATIENCE = Duration.ofSeconds(20);

    private final Deque<AutoCloseable> opened = new ArrayDeque<>();

    /** Both ends of a connection. */
    public record Pair(Endpoint host, Connection atHost, Endpoint client, Connection atClient) {}

    /** A connection of the transport's, and the plain socket at its other end. */
    public record Raw(Endpoint endpoint, Connection connection, RawPeer peer) {}

    @AfterEach
    void closeAllAndLeaveNoThread() throws Exception {
        while (!opened.isEmpty()) {
            opened.pop().close();
        }
        // Nothing waits for this thread, which ends by itself once it has handed its result over.
        await(() -> ioThreads().stream().noneMatch(thread -> thread.getName().equals("scenewire-look-up")));
        assertThat(ioThreads()).isEmpty();
    }

    protected <T extends AutoCloseable> T closeLater(T resource) {
        opened.push(resource);
        return resource;
    }

    protected Endpoint listen(Scheme scheme) {
        return listen(scheme.prefix() + ":0", LIMITS);
    }

    protected Endpoint listen(String address, Limits limits) {
        return closeLater(NettyTransport.of(address).listen(limits));
    }

    protected Endpoint connect(String address) {
        return closeLater(NettyTransport.of(address).connect(LIMITS));
    }

    protected Pair pair(Scheme scheme) {
        return join(listen(scheme));
    }

    /** Connects, and waits until a message has come through. */
    protected Pair join(Endpoint host) {
        return join(host, host.address());
    }

    protected Pair join(Endpoint host, UdpProxy proxy) {
        Pair pair = join(host, proxy.address());
        // Both ends close before the proxy, or one would wait for a packet that went with it.
        closeLater(host);
        return pair;
    }

    protected Pair join(Endpoint host, String address) {
        Endpoint client = connect(address);
        Pair pair = new Pair(host, next(host::poll), client, client.poll());
        send(pair.atHost(), "welcome");
        assertThat(receiveText(pair.atClient())).isEqualTo("welcome");
        return pair;
    }

    /** A socket that has connected, and said nothing. */
    protected RawPeer dial(Endpoint host) throws IOException {
        return dial(host, "127.0.0.1");
    }

    RawPeer dial(Endpoint host, String from) throws IOException {
        Address address = Address.parse(host.address());
        Socket socket = new Socket(address.host(), address.port(), InetAddress.getByName(from), 0);
        return closeLater(new RawPeer(socket, address.scheme(), true));
    }

    protected Raw rawClient(Scheme scheme) throws IOException {
        Endpoint host = listen(scheme);
        RawPeer peer = dial(host);
        peer.handshake();
        return new Raw(host, next(host::poll), peer);
    }

    /** The transport as a client, of a host that has accepted it and said nothing. */
    protected Raw silentHost(Scheme scheme, String path) throws IOException {
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Endpoint client = connect(scheme.prefix() + ":" + listener.getLocalPort() + path);
            return new Raw(client, client.poll(), closeLater(new RawPeer(listener.accept(), scheme, false)));
        }
    }

    protected Raw rawHost(Scheme scheme) throws IOException {
        Raw raw = silentHost(scheme, "");
        raw.peer().handshake();
        return raw;
    }

    protected static void send(Connection connection, String text) {
        send(connection, text.getBytes(UTF_8));
    }

    protected static void send(Connection connection, byte[] message) {
        connection.send(message, 0, message.length);
    }

    protected static byte[] receive(Connection connection) {
        ByteBuffer message = next(connection::receive);
        int start = message.arrayOffset() + message.position();
        return Arrays.copyOfRange(message.array(), start, start + message.remaining());
    }

    protected static String receiveText(Connection connection) {
        return new String(receive(connection), UTF_8);
    }

    protected static void assertEnds(Connection connection, Reason reason, String... details) {
        Disconnect end = next(connection::ended);
        assertThat(end.reason()).as(end.detail()).isEqualTo(reason);
        assertThat(details).allSatisfy(detail -> assertThat(end.detail()).contains(detail));
    }

    /** Linux has all of 127.0.0.0/8 on its loopback, and macOS only the first. */
    protected static void assumeManyLoopbackAddresses() {
        try (DatagramSocket probe = new DatagramSocket(0, InetAddress.getByName("127.0.0.2"))) {
            assumeTrue(probe.isBound());
        } catch (IOException none) {
            abort("127.0.0.2 is not an address of this machine");
        }
    }

    /** The I/O thread's side of a connection. */
    protected static Link linkOf(Connection connection) {
        return ((SocketConnection) connection).link;
    }

    /** Leaves the connection's inbox only its own 256 KB, as when others have all of the endpoint's read-ahead. */
    protected static void useUpReadAhead(Connection connection) {
        linkOf(connection).io.readAhead.reserve(ReadAheadBudget.ENDPOINT_BYTES);
    }

    /** The lines that a class logs from now until the test ends. */
    protected List<String> logOf(Class<?> source) {
        List<String> logLimiter = new CopyOnWriteArrayList<>();
        Logger logger = (Logger) LoggerFactory.getLogger(source);
        AppenderBase<ILoggingEvent> collector = new AppenderBase<>() {
            @Override
            protected void append(ILoggingEvent event) {
                logLimiter.add(event.getFormattedMessage());
            }
        };
        collector.start();
        logger.addAppender(collector);
        closeLater(() -> logger.detachAppender(collector));
        return logLimiter;
    }

    protected static List<Thread> ioThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().matches("scenewire-.*|globalEventExecutor.*"))
                .toList();
    }

    protected static void await(BooleanSupplier condition) {
        next(() -> condition.getAsBoolean() ? true : null);
    }

    /** The first value that is not null. */
    protected static <T> T next(Supplier<T> source) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (System.nanoTime() - deadline < 0) {
            T value = source.get();
            if (value != null) {
                return value;
            }
            LockSupport.parkNanos(200_000);
        }
        throw new AssertionError("Nothing came within " + PATIENCE);
    }
}
