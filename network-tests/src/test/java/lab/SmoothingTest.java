package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scenewire.WorldSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SmoothingTest extends SessionTest {
    private static final float TICK = 1f / 30;
    private static final float FRAME = 1f / 60;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9})
    void movementIsSmoothAndMonotonicOnAPoorLineAndEndsInAgreement(int seed) {
        net.withSeed(seed).withConditions(POOR);
        startRace();
        Trace hosts = new Trace(5);
        Trace owners = new Trace(3);
        for (int tick = 0; tick < 400; tick++) {
            host.runner().speed = tick < 300 ? 5 : 0;
            ann.runner().pace = tick < 300 ? 3 : 0;
            net.tick();
            hosts.add(bob.runner().x, TICK);
            owners.add(bob.runner().stride, TICK);
        }

        hosts.assertSmooth(2.5, 0.95);
        owners.assertSmooth(2.5, 0.93);
        assertSettlesInAgreement();
        assertThat(bob.runner().x).isCloseTo(50, within(0.01f));
        assertThat(bob.runner().stride).isCloseTo(30, within(0.01f));
    }

    @Test
    void bufferGrowsToCoverTheStallsOfAStream() {
        net.withDatagrams(false).withConditions(POOR);
        startRace();
        Trace trace = new Trace(5);
        host.runner().speed = 5;
        for (int tick = 0; tick < 600; tick++) {
            net.tick();
            trace.add(bob.runner().x, TICK);
        }

        trace.assertSmooth(2.5, 0.9);
    }

    @Test
    void framesBetweenNetworkTicksEachGetAValueOfTheirOwn() {
        startRace();
        Trace trace = new Trace(5);
        host.runner().speed = 5;
        for (int tick = 0; tick < 60; tick++) {
            host.world().tick(TICK);
            for (int frame = 0; frame < 4; frame++) {
                bob.world().tick(TICK / 4);
                trace.add(bob.runner().x, TICK / 4);
            }
        }

        trace.assertSmooth(1.3, 0.97);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 8, 20, 50, 60})
    void fixedStepsAreSmoothAtAnyRate(int rate) {
        net.withWorldSettings(WorldSettings.defaults().withRethrow(true).withFixedRate(rate));
        startRace();
        Random random = new Random(rate);
        host.runner().onStepping = () -> host.runner().x += 5f / rate;
        ann.runner().onStepping = () -> ann.runner().gaze.x += 5f / rate;
        Trace assigned = new Trace(5);
        Trace inPlace = new Trace(5);
        for (int frame = 0; frame < 900; frame++) {
            frame(FRAME + (random.nextFloat() - 0.5f) * 0.001f, FRAME);
            assigned.add(bob.runner().x, FRAME);
            inPlace.add(bob.runner().gaze.x, FRAME);
        }

        assigned.skip(300).assertSmooth(1.15, 0.999);
        inPlace.skip(300).assertSmooth(1.5, 0.98);
    }

    @Test
    void callsBetweenNetworkTicksDoNotShakeAMovement() {
        net.withDatagrams(false);
        startRace();
        host.runner().speed = 5;
        Trace trace = new Trace(5);
        for (int frame = 0; frame < 480; frame++) {
            host.world().post(frame % 7 == 0 ? host.hero()::wave : () -> {});
            frame(FRAME / 2, FRAME / 2);
            trace.add(bob.runner().x, FRAME / 2);
        }

        trace.skip(120).assertSmooth(1.2, 0.999);
    }

    @Test
    void reliableAndUnreliableFieldsOfOneBehaviourDoNotDisturbEachOther() {
        net.withSeed(1).withConditions(POOR);
        startRace();
        host.runner().speed = 5;
        Trace unreliable = new Trace(5);
        Trace reliable = new Trace(15);
        for (int tick = 0; tick < 600; tick++) {
            host.runner().heading += 0.5f;
            net.tick();
            unreliable.add(bob.runner().x, TICK);
            reliable.add(bob.runner().heading, TICK);
        }

        unreliable.assertSmooth(2, 0.97);
        reliable.assertSmooth(2.5, 0.9);
        assertThat(host.runner().x - bob.runner().x)
                .as("the stream's stalls do not count")
                .isLessThan(5 * 0.4f);
    }

    @Test
    void longFrameOnTheWriterMakesNoLeapAndOneOnTheReaderNoLastingDelay() {
        startRace();
        host.runner().speed = 1;
        Trace trace = new Trace(1);
        for (int frame = 0; frame < 600; frame++) {
            frame(frame < 100 || frame > 117 ? FRAME : frame == 117 ? 18 * FRAME : 0, FRAME);
            trace.add(bob.runner().x, FRAME);
        }
        trace.assertSmooth(2, 0.9);

        IntStream.range(0, 30).forEach(frame -> frame(FRAME, frame == 29 ? 30 * FRAME : 0));
        net.advance(2);
        assertThat(host.runner().x - bob.runner().x).isLessThan(0.2f);
    }

    @Test
    void despawnedObjectEndsAtItsTrueValue() {
        startRace();
        Runner runner = spawnHero(null).object().get(Runner.class);
        runner.speed = 30;
        net.advance(1);
        Runner seen = spawnedOn(bob).get(0).object().get(Runner.class);
        runner.destroy();
        net.tick();
        assertThat(seen.isDestroyed()).as("it is still being shown on its way").isFalse();
        net.settle();

        assertThat(seen.isDestroyed()).isTrue();
        assertThat(seen.x).isEqualTo(runner.x);
    }

    @Test
    void readerTrailsByTheTicksThatItChose() {
        host = net.host();
        ann = net.join(DEFAULTS.withSmoothingTicks(2));
        bob = net.join(DEFAULTS.withSmoothingTicks(9));
        net.advance(1);
        host.runner().speed = 30;
        net.advance(3);

        assertThat(host.runner().x - ann.runner().x).isCloseTo(2, within(0.1f));
        assertThat(host.runner().x - bob.runner().x).isCloseTo(9, within(0.1f));
    }

    @Test
    void movementAfterARestStartsFromWhereItRestedAndTakesItsOwnTime() {
        startRace();
        host.runner().x = 1;
        net.advance(20);
        host.runner().x = 2;

        assertThat(watch(6, () -> bob.runner().x))
                .startsWith(1f, 1f)
                .endsWith(2f)
                .isSorted();
    }

    @Test
    void anglesTurnTheShortWayAndStayInTheirRange() {
        startRace();
        host.runner().heading = 350;
        host.runner().tilt = 3;
        net.advance(1);
        host.runner().heading = 10;
        host.runner().tilt = -3;
        List<Double> tilts = new ArrayList<>();

        assertThat(watchFrames(() -> {
                    tilts.add(Math.abs(bob.runner().tilt));
                    return bob.runner().heading;
                }))
                .hasSizeGreaterThan(4)
                .allMatch(heading -> (heading >= 350 && heading <= 360) || (heading >= 0 && heading <= 10))
                .endsWith(10f);
        assertThat(tilts).allMatch(tilt -> tilt >= 3 && tilt <= Math.PI).anyMatch(tilt -> tilt > 3);
    }

    @Test
    void recordsAndCodecsTypesBlend() {
        startRace();
        host.runner().at = new Point(0, 8);
        net.advance(1);
        host.runner().at = new Point(8, 0);
        assertThat(watchFrames(() -> bob.runner().at))
                .hasSizeGreaterThan(4)
                .allSatisfy(at -> assertThat(at.x() + at.y()).isCloseTo(8, within(0.001f)));

        ann.runner().gaze.x = 6;
        assertThat(watchFrames(() -> bob.runner().gaze.x))
                .hasSizeGreaterThan(4)
                .isSorted()
                .endsWith(6f);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4})
    void teleportShowsNothingInBetweenThoughItsDatagramIsLost(int seed) {
        net.withSeed(seed).withConditions(POOR.withLoss(0.4));
        startRace();
        host.runner().speed = 1;
        ann.runner().pace = 1;
        net.advance(1);
        host.runner().x = 1000;
        network(host).teleport(host.runner().object());
        ann.runner().stride = 1000;
        network(ann).teleport(ann.runner().object());

        List<Float> strides = new ArrayList<>();
        List<Float> places = watch(120, () -> {
            strides.add(bob.runner().stride);
            return bob.runner().x;
        });
        assertThat(List.of(places, strides))
                .allSatisfy(seen -> assertThat(seen)
                        .isSorted()
                        .noneMatch(x -> x > 2 && x < 1000)
                        .anyMatch(x -> x > 1001));
    }

    @Test
    void joinerAndSpawnStartAtTheTrueValue() {
        startRace();
        host.runner().x = 70;
        Hero hero = host.createHero(null);
        hero.object().get(Runner.class).x = 40;
        network(host).spawn(hero.object());
        LabRoot late = net.join();
        net.tick();

        assertThat(late.runner().x).isEqualTo(70);
        net.advance(0.15);
        assertThat(spawnedOn(bob).get(0).object().get(Runner.class).x).isEqualTo(40);
    }

    @Test
    void playingHostsLogicSeesTrueValuesAndItsRenderingSmoothOnes() {
        net.host(DEFAULTS.withPlayingHost(true));
        startRace();
        ann.runner().pace = 30;
        net.advance(2);
        List<Float> rendered = new ArrayList<>();
        host.runner().onRendering = () -> {
            host.hero().wave();
            rendered.add(host.runner().stride);
        };
        float truth = host.runner().stride;
        host.world().preRender();

        assertThat(truth).isCloseTo(ann.runner().stride - 1, within(0.01f));
        assertThat(rendered.get(0)).isCloseTo(truth - 3, within(0.2f));
        assertThat(host.runner().stride).isEqualTo(truth);
        ann.runner().pace = 0;
        assertSettlesInAgreement();
    }

    @Test
    void hostsNonFiniteValueIsSteppedToAndFromAndLeavesNoTrace() {
        startRace();
        host.runner().x = Float.NaN;
        assertThat(watchFrames(() -> bob.runner().x)).containsExactly(0f, Float.NaN);
        host.runner().x = 4;
        assertThat(watchFrames(() -> bob.runner().x)).containsExactly(Float.NaN, 4f);
        host.runner().x = 8;
        assertThat(watchFrames(() -> bob.runner().x))
                .hasSizeGreaterThan(4)
                .isSorted()
                .endsWith(8f);
    }

    @Test
    void ownersNonFiniteValueIsUndoneAndReachesNobody() {
        startRace();
        ann.runner().stride = Float.NEGATIVE_INFINITY;
        ann.runner().gaze.y = Float.NaN;

        assertThat(watch(20, () -> host.runner().stride + bob.runner().stride + bob.runner().gaze.y))
                .containsOnly(0f);
        assertSettlesInAgreement();
        assertThat(logged()).hasSize(2).allMatch(line -> line.contains("a number that is not finite"));
    }

    @Test
    void clientsShareTheHostsClockAndNeverSeeItRunBack() {
        net.withConditions(POOR).host();
        net.advance(100);
        startRace();
        net.advance(5);

        assertThat(watch(300, () -> network(ann).time())).isSorted();
        assertThat(network(ann).time()).isCloseTo(network(host).time(), within(0.06));
    }

    private void startRace() {
        start();
        network(host).give(host.runner().object(), seatOf(ann));
        settleAndForget();
        net.advance(1);
    }

    /** A side that gets no time does not tick. */
    private void frame(float writers, float reader) {
        if (writers > 0) {
            ann.world().tick(writers);
            host.world().tick(writers);
        }
        if (reader > 0) {
            bob.world().tick(reader);
        }
    }

    private <T> List<T> watch(int ticks, Supplier<T> value) {
        return Stream.generate(() -> {
                    net.tick();
                    return value.get();
                })
                .limit(ticks)
                .toList();
    }

    /** Each value that Bob comes to hold in a second of short frames. */
    private <T> List<T> watchFrames(Supplier<T> value) {
        List<T> seen = new ArrayList<>(List.of(value.get()));
        for (int frame = 0; frame < 240; frame++) {
            Stream.of(ann, host, bob).forEach(root -> root.world().tick(1f / 240));
            T now = value.get();
            if (!now.equals(seen.get(seen.size() - 1))) {
                seen.add(now);
            }
        }
        return seen;
    }
}
