package com.example.gemrush.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.scenewire.WorldSettings;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In steady play everyone moves, the drone too, and nobody scores. */
class AllocationTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final WorldSettings STRICT = WorldSettings.defaults().withRethrow(true);
    private static final int MEASURED_FRAMES = 120;

    private List<RushRoot> peers;
    private int frame;

    @AfterEach
    void close() {
        peers.forEach(peer -> peer.world().close());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void steadyPlayAllocatesNothing(boolean datagrams) {
        Pipe pipe = new Pipe(datagrams);
        RushRoot host = RushRoot.host(pipe, GameTest.named("Ann").withPlayingHost(true), STRICT);
        peers = List.of(
                host,
                RushRoot.join(pipe, GameTest.named("Bob"), STRICT),
                RushRoot.join(pipe, GameTest.named("Cy"), STRICT));
        host.match().setLength(4, 8);
        playUntil(
                () -> peers.stream().allMatch(peer -> peer.roster().standings().size() == 3));
        peers.forEach(peer -> peer.match().toggleReady());

        // The first round loads classes and grows buffers. Every byte of the others counts.
        long allocated = 0;
        for (int round = 1; round <= 4; round++) {
            playUntil(host.drone()::isHunting);
            play(10);
            float before = host.drone().x;
            long bytes = play(MEASURED_FRAMES);
            allocated += round == 1 ? 0 : bytes;
            assertThat(host.drone().x).isLessThan(before - 100);
            assertThat(GameTest.runner(host, "Bob").x).isNotEqualTo(Seat.EAST.startX);
            playUntil(() -> !host.drone().isHunting());
        }
        assertThat(allocated)
                .as("bytes in %d frames of three worlds", 3 * MEASURED_FRAMES)
                .isZero();
    }

    private void playUntil(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            assertThat(frame).as("frames so far").isLessThan(10_000);
            play(1);
        }
    }

    /** Runs everyone in small circles, and returns the bytes that this allocated. */
    private long play(int frames) {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        for (int end = frame + frames; frame < end; frame++) {
            for (int i = 0; i < peers.size(); i++) {
                RushRoot peer = peers.get(i);
                Runner runner = peer.roster().local();
                if (runner != null) {
                    runner.steer((float) Math.cos(frame / 5.0), (float) Math.sin(frame / 5.0));
                }
                peer.world().tick(1 / 60f);
                peer.world().preRender();
            }
        }
        return THREADS.getCurrentThreadAllocatedBytes() - before;
    }
}
