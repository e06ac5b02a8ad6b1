package dev.scenewire.netty;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.scenewire.net.Transport.Connection;
import dev.scenewire.net.Transport.Endpoint;
import dev.scenewire.netty.internal.address.Scheme;
import dev.scenewire.netty.internal.connection.LengthPrefix;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MessagesTest extends SocketTest {
    private static final int[] EDGES = {0, 1, 125, 126, 127, 128, 16_383, 16_384, 65_535, 65_536, MAX_MESSAGE};

    @ParameterizedTest
    @EnumSource
    void messagesSentWhileConnectingArriveInOrderAndEchoBack(Scheme scheme) {
        List<byte[]> messages = randomMessages(new Random(0));
        Endpoint host = listen(scheme);
        Connection atClient = connect(host.address()).poll();
        messages.forEach(message -> send(atClient, message));

        Connection atHost = next(host::poll);
        messages.forEach(message -> send(atHost, receive(atHost)));

        messages.forEach(message -> assertThat(receive(atClient)).isEqualTo(message));
        await(() -> atClient.queuedBytes() == 0 && atHost.queuedBytes() == 0);
    }

    @ParameterizedTest
    @CsvSource({"TCP, 1", "TCP, 2", "TCP, 3", "TCP, 4", "WS, 1", "WS, 2", "WS, 3", "WS, 4"})
    void messagesSurviveAnySplitOfTheStream(Scheme scheme, long seed) throws IOException {
        Random random = new Random(seed);
        List<byte[]> messages = randomMessages(random);
        Raw raw = seed % 2 == 0 ? rawClient(scheme) : rawHost(scheme);
        byte[] stream =
                RawPeer.concat(messages.stream().map(raw.peer()::message).toArray(byte[][]::new));

        CompletableFuture<Void> writing = CompletableFuture.runAsync(() -> writeInPieces(raw.peer(), stream, random));
        messages.forEach(message -> send(raw.connection(), receive(raw.connection())));
        writing.join();

        for (byte[] message : messages) {
            assertThat(raw.peer().readMessage()).isEqualTo(message);
        }
    }

    @Test
    void lengthMayArriveByteByByte() {
        EmbeddedChannel channel = new EmbeddedChannel(new LengthPrefix.Decoder(MAX_MESSAGE, count -> {}));

        for (int next : new int[] {0x80, 0x80, 0x01}) {
            assertThat(channel.writeInbound(Unpooled.buffer().writeByte(next))).isFalse();
        }
        channel.writeInbound(Unpooled.wrappedBuffer(new byte[16_384]));

        assertThat(channel.<byte[]>readInbound()).hasSize(16_384);
        assertThat(channel.finish()).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void sendCopiesItsRange(Scheme scheme) {
        Pair pair = pair(scheme);
        byte[] reused = {1, 2, 3, 4};

        pair.atClient().send(reused, 1, 2);
        Arrays.fill(reused, (byte) 0);

        assertThat(receive(pair.atHost())).containsExactly(2, 3);
        assertThatThrownBy(() -> pair.atClient().send(reused, 3, 2)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void idlePollingAllocatesNothing() {
        Pair pair = pair(Scheme.TCP);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int rounds = 100_000;

        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < rounds; i++) {
            pair.host().poll();
            pair.client().poll();
            pair.atHost().receive();
            pair.atHost().ended();
            pair.atHost().queuedBytes();
            pair.atHost().silentSeconds();
        }

        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(rounds);
    }

    private static List<byte[]> randomMessages(Random random) {
        List<byte[]> messages = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            byte[] message = new byte[i < EDGES.length ? EDGES[i] : random.nextInt(1 << random.nextInt(17))];
            random.nextBytes(message);
            messages.add(random.nextInt(i + 1), message);
        }
        return messages;
    }

    private static void writeInPieces(RawPeer peer, byte[] stream, Random random) {
        try {
            for (int from = 0; from < stream.length; ) {
                int to = Math.min(stream.length, from + 1 + random.nextInt(1 << random.nextInt(16)));
                peer.write(Arrays.copyOfRange(stream, from, to));
                from = to;
                // Gives the reader the chance to see each piece alone.
                LockSupport.parkNanos(100_000);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
