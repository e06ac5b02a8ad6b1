package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.WorldSettings;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.netty.NettyTransport;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Megabytes of calls just before a close, on default settings. The other world reads them only afterwards. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LastCallsTest {
    private static final WorldSettings STRICT = WorldSettings.defaults().withRethrow(true);
    private static final int CALLS = 1_900;
    private static final String PADDING = "x".repeat(2_000);

    private LabRoot host;
    private LabRoot ann;

    @AfterEach
    void closeAll() {
        ann.world().close();
        host.world().close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tcp", "ws", "wss", "quic"})
    void clientsCallsAllRunAtThePaceBeforeItLeaves(String scheme) {
        start(scheme);
        IntStream.range(0, CALLS).forEach(i -> ann.hero().say(i + PADDING));

        ann.world().close();

        // A line that is closed too early is reset by what the host sends now, before it has read the rest.
        host.hero().cheer("late");
        host.world().tick(0.05f);
        LockSupport.parkNanos(200_000_000);
        // The pace spreads them over 15 s of the host's time, which is longer than a client may be silent.
        tickUntil(() -> host.world().network().players().isEmpty(), 0.05f, host);
        List<String> diary = host.diary().take();
        assertAllCalls(diary, "say");
        assertThat(diary).contains("left Ann LEFT");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tcp", "ws", "wss", "quic"})
    void hostsCallsAllRunBeforeItsClose(String scheme) {
        start(scheme);
        IntStream.range(0, CALLS).forEach(i -> host.hero().cheer(i + PADDING));

        host.world().close();

        assertAnnHearsAllAndThen(Disconnect.Reason.HOST_CLOSED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tcp", "ws", "wss", "quic"})
    void hostsCallsAllRunBeforeAKick(String scheme) {
        start(scheme);
        IntStream.range(0, CALLS).forEach(i -> host.hero().cheer(i + PADDING));

        host.world().network().kick(host.world().network().players().get(0), "bye");
        host.world().tick(0.01f);

        assertAnnHearsAllAndThen(Disconnect.Reason.KICKED);
    }

    private void start(String scheme) {
        host = LabRoot.host(NettyTransport.of(scheme + "://:0"), NetworkSettings.defaults(), STRICT);
        NettyTransport transport = NettyTransport.of(host.world().network().address());
        ann = LabRoot.join(transport, NetworkSettings.defaults().withPlayerName("Ann"), STRICT);
        tickUntil(() -> ann.world().network().isConnected(), 0.001f, host, ann);
    }

    private void assertAnnHearsAllAndThen(Disconnect.Reason reason) {
        tickUntil(() -> ann.world().network().disconnect() != null, 0.001f, ann);
        assertThat(ann.world().network().disconnect().reason()).isEqualTo(reason);
        assertAllCalls(ann.diary().take(), "cheer");
    }

    private static void assertAllCalls(List<String> diary, String call) {
        List<Integer> numbers = diary.stream()
                .filter(line -> line.contains(PADDING))
                .map(line -> line.substring(line.indexOf(call) + call.length() + 1, line.indexOf(PADDING)))
                .map(Integer::valueOf)
                .toList();
        assertThat(numbers).isEqualTo(IntStream.range(0, CALLS).boxed().toList());
    }

    private static void tickUntil(BooleanSupplier done, float seconds, LabRoot... roots) {
        while (!done.getAsBoolean()) {
            for (LabRoot root : roots) {
                root.world().tick(seconds);
            }
            LockSupport.parkNanos(1_000_000);
        }
    }
}
