package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.scenewire.SceneHold;
import dev.scenewire.World;
import dev.scenewire.net.LaggyTransport;
import dev.scenewire.net.Network;
import dev.scenewire.net.Recording;
import dev.scenewire.net.Replay;
import dev.scenewire.net.Reply;
import dev.scenewire.test.Conditions;
import dev.scenewire.test.TestNetwork;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlaybackTest extends ReplayingTest {
    private static final float SPEED = 10;

    /** Smooth values trail by three network ticks. */
    private static final double TRAIL = 0.1;

    /** What the host's runner ended at. */
    private float lastX;

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 1, 3.7, 16})
    void movementIsEvenAtAnySpeed(double speed) {
        recordRunner(20);
        LabRoot viewer = watch(LabRoot::join);
        run(viewer.world(), 1);
        replay.setSpeed(speed);

        for (int frame = 0; frame < 60; frame++) {
            viewer.world().tick(FRAME);
            assertThat((double) viewer.runner().x).isCloseTo(SPEED * (replay.position() - TRAIL), within(0.03));
        }
        assertThat(replay.position()).isCloseTo(1 + speed, within(1e-4));
    }

    @Test
    void movementThatItsOwnerPredictedIsEvenToo() {
        TestNetwork<FoyerRoot> net = network(FoyerRoot::host, FoyerRoot::join);
        net.withConditions(Conditions.perfect().withLatency(0.1));
        Network network = net.host().world().network();
        World ann = net.join().world();
        net.settle();
        Walker walker = net.host().spawnWalker(null, network.players().get(0), made -> {});
        net.settle();
        FoyerTest.all(ann, Walker.class).get(0).speed = 6;
        network.record(file);
        net.advance(6);
        net.host().world().close();

        World viewer = watch(FoyerRoot::join).world();
        run(viewer, 3);
        Walker shown = FoyerTest.all(viewer, Walker.class).get(0);
        for (int frame = 0; frame < 60; frame++) {
            float before = shown.distance;
            viewer.tick(FRAME);
            assertThat(shown.distance - before).isCloseTo(6 * FRAME, within(0.01f));
        }
        run(viewer, 3);
        assertThat(shown.distance).isEqualTo(walker.distance);
    }

    @Test
    void pauseOfAnyLengthFreezesTheReplayAndNotTheWorld() {
        recordRunner(5);
        LabRoot viewer = watch(LabRoot::join);
        Network network = viewer.world().network();
        run(viewer.world(), 2.01);
        List<Object> before = List.of(viewer.runner().x, network.time(), network.step(), replay.position());
        int updates = viewer.runner().updates;

        replay.setPaused(true);
        for (int tick = 0; tick < 1000; tick++) {
            viewer.world().tick(10);
        }

        assertThat(List.<Object>of(viewer.runner().x, network.time(), network.step(), replay.position()))
                .isEqualTo(before);
        assertThat(viewer.runner().updates).isEqualTo(updates + 1000);
        replay.setPaused(false);
        viewer.world().tick(FRAME);
        assertThat(viewer.runner().x - (float) before.get(0)).isCloseTo(SPEED * FRAME, within(0.02f));
        assertThat(network.isConnected()).isTrue();
    }

    @Test
    void ticksOfNoLengthCountNoRealTime() throws InterruptedException {
        recordRunner(1);
        World viewer = watch(LabRoot::join).world();
        for (int tick = 0; tick < 3; tick++) {
            viewer.tick(0);
            Thread.sleep(5);
        }
        assertThat(replay.position()).isZero();
        viewer.tick(0.25f);
        assertThat(replay.position()).isEqualTo(0.25);
    }

    @Test
    void hostsLongPauseIsNoTimeout() {
        TestNetwork<LabRoot> net = network(LabRoot::host, LabRoot::join);
        LabRoot host = net.host();
        host.world().network().record(file);
        net.tick();
        host.hero().health = 1;
        host.world().tick(1000);
        host.world().close();

        LabRoot viewer = watch(LabRoot::join);
        for (int tick = 0; tick < 1001; tick++) {
            viewer.world().tick(1);
        }
        assertThat(viewer.hero().health).isEqualTo(1);
    }

    @Test
    void seekShowsWhatPlayingWouldWithTheSameObjectsAndTheHostsClock() {
        recordRunner(20);
        LabRoot viewer = watch(LabRoot::join);
        Network network = viewer.world().network();
        replay.setPaused(true);

        for (double position : new double[] {17.3, 5.05, 5.5, 0.5, 10.04, 10.01, 19}) {
            seek(viewer.world(), position);

            assertThat(replay.position()).isEqualTo(position);
            assertThat(replay.isSeeking()).isFalse();
            assertThat((double) viewer.runner().x).isCloseTo(SPEED * (position - TRAIL), within(0.03));
            assertThat(network.time()).isCloseTo(2 + position, within(0.003));
            assertThat((double) network.step()).isCloseTo(60 * (2 + position), within(2.1));
        }
        assertThat(viewer.world().root(LabRoot.class)).isSameAs(viewer);
        assertThat(viewer.diary().take()).containsOnlyOnce("connected").noneMatch(line -> line.contains("away"));
    }

    @Test
    void worldStaysAsItLastWasAtTheEndAndCanGoBack() {
        recordRunner(3);
        LabRoot viewer = watch(LabRoot::join);
        run(viewer.world(), 30);
        assertThat(replay.position()).isEqualTo(replay.length());
        assertThat(viewer.runner().x).isEqualTo(lastX);
        assertThat(viewer.world().network().isConnected()).isTrue();
        assertThat(viewer.world().network().time()).isCloseTo(5, within(0.003));

        replay.setPaused(true);
        seek(viewer.world(), -5);
        assertThat(viewer.runner().x).isZero();
        seek(viewer.world(), Double.POSITIVE_INFINITY);
        assertThat(viewer.runner().x).isEqualTo(lastX);
    }

    @Test
    void seekRunsOnlyTheCallsOfItsOwnMomentAndReadsLittle() {
        TestNetwork<FoyerRoot> net = network(FoyerRoot::host, FoyerRoot::join);
        FoyerRoot host = net.host();
        List<Double> marks = new ArrayList<>();
        try (Recording recording = host.world().network().record(file)) {
            for (int tick = 0; tick < 9000; tick++) {
                host.world().post(() -> {
                    host.usher().announce(marks.size());
                    marks.add(recording.length());
                });
                net.tick();
            }
        }
        World viewer = watch(FoyerRoot::join).world();
        viewer.tick(0);
        assertThat(FoyerTest.calls(viewer)).containsExactly(0);

        for (int tick : new int[] {8000, 300, 301, 4500}) {
            long before = viewer.network().stats().bytesReceived();
            seek(viewer, marks.get(tick));
            assertThat(viewer.network().stats().bytesReceived() - before).isBetween(1L, 2000L);
        }
        run(viewer, 0.1);
        assertThat(FoyerTest.calls(viewer)).containsExactly(0, 8000, 300, 301, 4500, 4501, 4502, 4503);
    }

    @Test
    void viewerIsNoPlayerAndItsCallsGoNowhere() {
        recordScenes();
        FoyerRoot viewer = watch(FoyerRoot::join);
        Network network = viewer.world().network();
        List<Object> early = FoyerTest.endingsOf(viewer.usher().echo(1));
        assertThat(network.isWatching()).isTrue();
        assertThat(network.replay()).isSameAs(replay);
        run(viewer.world(), 1);

        replay.setPaused(true);
        List<Object> late = FoyerTest.endingsOf(viewer.usher().echo(2));
        for (int i = 0; i < 100_000; i++) {
            viewer.usher().shout("x".repeat(100), null);
            network.request(viewer.usher().object());
        }
        viewer.world().tick(FRAME);

        assertThat(List.of(early, late)).containsOnly(List.of(Reply.Reason.DISCONNECTED));
        assertThat(network.isHost()).isFalse();
        assertThat(network.players()).map(Object::toString).containsExactly("Ann");
        assertThat(FoyerTest.journal(viewer.world()))
                .containsExactly(
                        "foyer: start",
                        "foyer: joined Ann",
                        "team: joined Ann",
                        "foyer: spawned",
                        "foyer: connected",
                        "team: connected");
    }

    @Test
    void keptObjectStaysTheSameInstanceThroughSeeksAcrossScenes() {
        recordScenes();
        World viewer = watch(AnnexRoot::join).world();
        List<Boolean> seekingAtStart = new ArrayList<>();
        Journal.of(viewer).onStart = usher -> seekingAtStart.add(replay.isSeeking());
        run(viewer, 1);
        Team team = FoyerTest.teamOn(viewer);

        seek(viewer, 5);
        assertThat(FoyerTest.usherOn(viewer).place).isEqualTo("foyer");
        seek(viewer, 3);
        assertThat(FoyerTest.usherOn(viewer).place).isEqualTo("field");

        assertThat(FoyerTest.teamOn(viewer)).isSameAs(team);
        assertThat(seekingAtStart).containsExactly(false, true, true);
    }

    @Test
    void replayWaitsForAGameThatIsLoading() {
        recordScenes();
        World viewer = watch(FoyerRoot::join).world();
        SceneHold hold = viewer.holdSceneChange();
        run(viewer, 10);
        assertThat(replay.position()).isCloseTo(2, within(0.05));
        seek(viewer, 3);
        assertThat(replay.isSeeking()).isTrue();
        assertThat(FoyerTest.usherOn(viewer).place).isEqualTo("foyer");

        hold.close();
        viewer.tick(FRAME);

        assertThat(replay.isSeeking()).isFalse();
        assertThat(replay.position()).isEqualTo(3);
        assertThat(FoyerTest.usherOn(viewer).place).isEqualTo("field");
    }

    @Test
    void misuseIsRefusedWithTheFix() {
        recordRunner(1);
        World first = watch(LabRoot::join).world();
        run(first, 0.5);

        assertThatThrownBy(() -> LabRoot.join(replay, DEFAULTS, FoyerTest.STRICT))
                .hasMessageContaining("Another world is watching");
        assertThatThrownBy(() -> LabRoot.host(replay, DEFAULTS, FoyerTest.STRICT))
                .hasMessageContaining("pass it to join()");
        assertThatThrownBy(() -> LabRoot.join(LaggyTransport.of(Replay.open(file)), DEFAULTS, FoyerTest.STRICT))
                .hasMessageContaining("pass it to join() itself");
        assertThatThrownBy(() -> replay.setSpeed(-1)).hasMessageContaining("seek() to go back");
        assertThatThrownBy(() -> replay.seek(Double.NaN)).isInstanceOf(IllegalArgumentException.class);

        first.close();
        LabRoot second = LabRoot.join(replay, DEFAULTS, FoyerTest.STRICT);
        try (World world = second.world()) {
            world.tick(FRAME);
            assertThat((double) second.runner().x).isCloseTo(SPEED * (0.5 - TRAIL), within(0.03));
        }
    }

    /** From two seconds into a session on, a runner moves steadily from 0. */
    private void recordRunner(double seconds) {
        TestNetwork<LabRoot> net = network(LabRoot::host, LabRoot::join);
        LabRoot host = net.host();
        net.advance(2);
        host.world().network().record(file);
        host.runner().speed = SPEED;
        net.advance(seconds);
        lastX = host.runner().x;
        net.close();
    }

    /** Two seconds each of the foyer, the field and the foyer again, with Ann and a kept team. */
    private void recordScenes() {
        TestNetwork<FoyerRoot> net = network(FoyerRoot::host, FoyerRoot::join);
        World host = net.host().world();
        net.join(DEFAULTS.withPlayerName("Ann"));
        host.keepAcrossScenes(net.host().spawnTeam(null, null, team -> {}).object());
        net.settle();
        host.network().record(file);
        net.advance(2);
        host.changeScene(FieldRoot.SCENE);
        net.advance(2);
        host.changeScene(FoyerRoot.SCENE);
        net.advance(2);
        net.close();
    }
}
