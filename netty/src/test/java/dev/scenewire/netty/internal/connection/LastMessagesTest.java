package dev.scenewire.netty.internal.connection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.net.Disconnect.Reason;
import dev.scenewire.net.Transport.Connection;
import dev.scenewire.net.Transport.Endpoint;
import dev.scenewire.netty.RawPeer;
import dev.scenewire.netty.SocketTest;
import dev.scenewire.netty.UdpProxy;
import dev.scenewire.netty.internal.address.Scheme;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What becomes of all that is queued at a close. The tests that take seconds run every scheme at once. */
class LastMessagesTest extends SocketTest {
    private static final int SIZE = 10_000;
    private static final Pattern LOSS = Pattern.compile("Up to (\\d+) bytes .* of which (\\d+) were still queued");

    private List<String> logged;

    /** One direction of a pair. */
    private record Flow(Endpoint endpoint, Connection sender, Connection receiver) {
        static Flow toHost(Pair pair) {
            return new Flow(pair.client(), pair.atClient(), pair.atHost());
        }

        static Flow toClient(Pair pair) {
            return new Flow(pair.host(), pair.atHost(), pair.atClient());
        }

        void sendNumbered(int count) {
            for (int i = 0; i < count; i++) {
                send(sender, ByteBuffer.allocate(SIZE).putInt(i).array());
            }
        }

        /** Encrypting the first megabytes takes a cold JVM seconds, in which no other flow may be closing. */
        void sendUntilHeldBack(int count) {
            sendNumbered(count);
            await(linkOf(receiver).inbox::isFull);
        }

        void expect(int from, int to) {
            for (int i = from; i < to; i++) {
                byte[] message = receive(receiver);
                assertThat(message).hasSize(SIZE);
                assertThat(ByteBuffer.wrap(message).getInt()).isEqualTo(i);
            }
        }

        void expectEnd() {
            assertEnds(receiver, Reason.CONNECTION_LOST, "the other side closed");
        }

        CompletableFuture<Void> closeEndpoint() {
            return CompletableFuture.runAsync(endpoint::close, task -> new Thread(task).start());
        }
    }

    @BeforeEach
    void readTheLog() {
        logged = logOf(GracefulClose.class);
    }

    @ParameterizedTest
    @EnumSource
    void burstArrivesThoughNothingIsReadUntilTheSenderHasGone(Scheme scheme) {
        for (int count : new int[] {2, 500}) {
            for (Flow flow : List.of(Flow.toHost(pair(scheme)), Flow.toClient(pair(scheme)))) {
                flow.receiver.sendHeartbeats(0.01);
                flow.sendNumbered(count);

                flow.endpoint.close();

                flow.expect(0, count);
                flow.expectEnd();
            }
        }
        assertThat(logged).isEmpty();
    }

    @Test
    void closeGoesOnWhileTheOtherSideKeepsTaking() throws InterruptedException {
        List<Flow> flows = withoutReadAhead(List.of(Flow::toHost, Flow::toClient));
        flows.forEach(flow -> flow.sendUntilHeldBack(300));

        flows.forEach(flow -> flow.sender.close());

        // For 5 s, in which a TCP sender sees no write end, as its system has taken all or most at once.
        for (int i = 0; i < 250; i += 5) {
            for (Flow flow : flows) {
                flow.expect(i, i + 5);
            }
            Thread.sleep(100);
        }

        for (Flow flow : flows) {
            flow.expect(250, 300);
            flow.expectEnd();
        }
        assertThat(logged).isEmpty();
    }

    @Test
    void closeGivesUpOnAPeerThatLivesButTakesNothingAndLogsTheLoss() {
        List<Flow> flows = withoutReadAhead(List.of(Flow::toHost, Flow::toClient));
        flows.forEach(flow -> flow.sendUntilHeldBack(300));

        flows.stream().map(Flow::closeEndpoint).toList().forEach(CompletableFuture::join);

        assertThat(logged).hasSameSizeAs(flows).allSatisfy(line -> {
            Matcher loss = LOSS.matcher(line);
            assertThat(loss.find()).as(line).isTrue();
            assertThat(line).contains("took nothing for 2 s");
            // The receiver has confirmed what its inbox holds.
            assertThat(Long.parseLong(loss.group(1))).isBetween(2_000_000L, 2_800_000L);
            assertThat(Long.parseLong(loss.group(2))).isLessThanOrEqualTo(Long.parseLong(loss.group(1)));
        });
    }

    @Test
    void slowClientHoldsItsOwnCloseButNotItsHosts() throws InterruptedException {
        List<Flow> toClients = withoutReadAhead(List.of(Flow::toClient));
        List<Flow> toHosts = withoutReadAhead(List.of(Flow::toHost));
        List<Flow> flows = new ArrayList<>(toClients);
        flows.addAll(toHosts);
        flows.forEach(flow -> flow.sendUntilHeldBack(500));
        List<CompletableFuture<Void>> hosts =
                toClients.stream().map(Flow::closeEndpoint).toList();
        List<CompletableFuture<Void>> clients =
                toHosts.stream().map(Flow::closeEndpoint).toList();

        int taken = 0;
        while (!hosts.stream().allMatch(CompletableFuture::isDone)) {
            for (int i = 0; i < 5; i++) {
                toClients.forEach(flow -> flow.receiver.receive());
            }
            for (Flow flow : toHosts) {
                flow.expect(taken, taken + 5);
            }
            taken += 5;
            Thread.sleep(100);
        }

        assertThat(clients).noneMatch(CompletableFuture::isDone);
        for (int i = taken; i < 500; i++) {
            for (Flow flow : toHosts) {
                flow.expect(i, i + 1);
            }
        }
        toHosts.forEach(Flow::expectEnd);
        clients.forEach(CompletableFuture::join);
        assertThat(logged).hasSameSizeAs(hosts).allMatch(line -> line.contains("a host's close may take 5 s"));
    }

    @Test
    void endOfAQuicStreamArrivesAmidHeartbeats() {
        Endpoint host = listen(Scheme.QUIC);
        for (int i = 0; i < 40; i++) {
            Flow flow = Flow.toHost(join(host));
            flow.receiver.sendHeartbeats(0.001);
            flow.sendNumbered(2);

            flow.endpoint.close();

            flow.expect(0, 2);
            flow.expectEnd();
            assertThat(logged).isEmpty();
        }
    }

    @Test
    void burstArrivesOverQuicThoughPacketsAreLost() throws IOException {
        Endpoint host = listen(Scheme.QUIC);
        UdpProxy proxy = closeLater(new UdpProxy(host.address()));
        Flow flow = Flow.toHost(join(host, proxy));
        AtomicInteger packets = new AtomicInteger();
        proxy.rule = (towards, packet) ->
                packet.length > 500 && packets.incrementAndGet() % 20 == 0 ? List.of() : List.of(packet);
        flow.sendNumbered(50);

        flow.endpoint.close();

        flow.expect(0, 50);
        flow.expectEnd();
    }

    @ParameterizedTest
    @EnumSource(names = {"TCP", "WS"})
    void receiptCountsTheBytesOfWholeMessages(Scheme scheme) throws IOException {
        RawPeer peer = rawClient(scheme).peer();

        peer.write(peer.message(new byte[5_000]), peer.header(100), new byte[50]);

        assertThat(peer.readBytes(2)).isEqualTo(scheme == Scheme.TCP ? new byte[] {-127, 0} : new byte[] {-118, 8});
        assertThat(ByteBuffer.wrap(peer.readBytes(8)).getLong()).isEqualTo(5_000);
    }

    private List<Flow> withoutReadAhead(List<Function<Pair, Flow>> directions) {
        List<Flow> flows = new ArrayList<>();
        for (Scheme scheme : Scheme.values()) {
            directions.forEach(direction -> flows.add(direction.apply(pair(scheme))));
        }
        for (Flow flow : flows) {
            useUpReadAhead(flow.receiver);
            flow.receiver.sendHeartbeats(0.1);
        }
        return flows;
    }
}
