package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.WorldSettings;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A world that stops ticking stays in the session for as long as its connection is alive, up to the limit. */
class PausesTest extends SessionTest {
    @ParameterizedTest
    @ValueSource(strings = {"host", "client", "both"})
    void longPauseDropsNobody(String who) {
        start();
        List<LabRoot> paused = who.equals("both") ? List.of(host, ann) : List.of(who.equals("host") ? host : ann);
        paused.forEach(net::pause);
        net.advance(280);
        paused.forEach(net::unpause);
        net.advance(15);
        ann.hero().drink(1);

        assertSettlesInAgreement();
        assertThat(bob.hero().health).isEqualTo(81);
    }

    @Test
    void pauseEndsAtItsLimit() {
        start();
        net.pause(ann);
        net.advance(301);
        assertThat(host.diary().take()).contains("left Ann TIMED_OUT: the client's world has not ticked for 300.0 s");

        net.pause(host);
        net.advance(301);
        assertThat(network(bob).disconnect())
                .asString()
                .startsWith("TIMED_OUT: the host's world has not ticked for 300.0 s");
    }

    @Test
    void peerThatDiesInItsPauseIsNoticedInTheIdleTime() {
        start();
        net.pause(ann);
        net.advance(60);
        net.cut(ann);
        net.advance(9.5);
        assertThat(network(host).players()).hasSize(2);

        net.advance(1);
        assertThat(host.diary().take()).contains("left Ann TIMED_OUT: the client was silent for 10.0 s");
    }

    @Test
    void busyWorldDoesNotOverflowTheQueueOfAPausedClient() {
        start();
        net.pause(ann);
        for (int tick = 0; tick < 900; tick++) {
            host.samples().text = "x".repeat(20_000) + tick;
            net.tick();
        }
        assertThat(bob.samples().text).endsWith("x899");
        net.unpause(ann);

        assertSettlesInAgreement();
    }

    @Test
    void joinerWaitsForAHostThatIsLoading() {
        host = net.host();
        net.pause(host);
        ann = net.join();
        net.advance(30);
        net.unpause(host);
        net.settle();

        assertThat(network(ann).isConnected()).isTrue();
    }

    @Test
    void hostsPauseDoesNotUseUpAPlayersTimeToResume() {
        net.withSettings(DEFAULTS.withResumeSeconds(20));
        start();
        net.drop(ann);
        net.cut(ann);
        net.tick();
        net.pause(host);
        net.pause(ann);
        net.advance(60);
        net.restore(ann);
        net.unpause(host);
        net.unpause(ann);
        net.advance(3);

        assertSettlesInAgreement();
        assertThat(network(ann).isConnected()).isTrue();
    }

    @Test
    @Timeout(60)
    void worldsThatTickWithNoTimeStillTalk() {
        start();
        double before = host.world().time();
        ann.hero().drink(5);
        long start = System.nanoTime();
        while (bob.hero().health == 80) {
            Stream.of(host, ann, bob).forEach(root -> root.world().tick(0));
        }
        IntStream.range(0, 400_000).forEach(frame -> host.world().tick(0));

        assertThat(network(host).time() - before).isBetween(0.0, (System.nanoTime() - start) / 1e9);
        assertThat(network(host).players()).hasSize(2);

        assertThat(bob.hero().health).isEqualTo(85);
        assertThat(host.world().time()).isEqualTo(before);
    }

    /** A peer's own long frame must not count even where the transport has no heartbeats. */
    @Test
    void ownLongFrameIsNotTheOtherSidesSilence() {
        try (RawHost raw = new RawHost(DEFAULTS, WorldSettings.defaults())) {
            assertThat(raw.tick(600)).isNull();
            RawHost.welcome().sendTo(raw.connection);
            raw.tick(0.1f);

            assertThat(raw.tick(600)).isNull();
            assertThat(raw.run(10)).asString().startsWith("TIMED_OUT");
        }
    }
}
