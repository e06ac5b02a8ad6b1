package lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import dev.scenewire.net.Player;
import dev.scenewire.test.TestNetwork;
import java.lang.management.ManagementFactory;
import lab.Match.Phase;
import org.junit.jupiter.api.Test;

/** The kit's parts together. */
class KitTest {
    private static float shown;

    @Test
    void offlineMatchRunsFromLobbyToEnd() {
        MatchRoot root = MatchRoot.load(WorldSettings.defaults().withRethrow(true));
        try (World world = root.world()) {
            Match match = root.createTable(null);
            match.phase.onEnter(match, Phase.LOBBY, match.check::start);
            match.check.started.subscribe(match, check -> check.setReady(true));
            match.check.passed.subscribe(match, check -> match.job.start());
            match.job.acquired.subscribe(match, job -> job.finish());
            match.job.finished.subscribe(match, job -> match.phase.go(Phase.PLAY));
            match.phase.onEnter(match, Phase.PLAY, () -> match.timer.start(1));
            match.timer.finished.subscribe(match, timer -> match.phase.go(Phase.OVER));
            for (int i = 0; i < 12; i++) {
                world.tick(0.1f);
            }
            assertThat(match.heardOf("phase")).containsExactly("+LOBBY", "-LOBBY", "+PLAY", "-PLAY", "+OVER");
            assertThat(match.heardOf("job")).containsExactly("acquired", "finished");
            assertThat(match.heardOf("all")).hasSize(1);
        }
    }

    @Test
    void steadyTickAllocatesNothing() {
        MatchRoot root = MatchRoot.load();
        try (World world = root.world()) {
            Match match = MatchSession.matchOf(root);
            startAll(match);
            assertThat(allocatedBy(() -> {
                        match.job.setProgress(match.timer.progress());
                        world.tick(1 / 60f);
                        drawHud(match);
                    }))
                    .isZero();
            assertThat(match.job.progress()).isBetween(0.01f, 0.99f);
        }
    }

    @Test
    void clientsHudAllocatesNothing() {
        try (TestNetwork<MatchRoot> net = TestNetwork.of(MatchRoot::host, MatchRoot::join)) {
            Match host = MatchSession.matchOf(net.host());
            Match client = MatchSession.matchOf(net.join());
            net.settle();
            startAll(host);
            net.settle();
            assertThat(client.timer.isRunning()).isTrue();
            assertThat(allocatedBy(() -> drawHud(client))).isZero();
        }
    }

    private static void startAll(Match match) {
        match.timer.start(100);
        match.check.start(100);
        match.check.setReady(true);
        match.job.start();
        match.phase.go(Phase.OVER);
    }

    private static void drawHud(Match match) {
        Player me = match.all.get(0);
        shown += match.timer.remaining() + match.timer.elapsed() + match.timer.progress();
        shown += match.phase.state().ordinal() + match.phase.elapsed() + match.job.progress();
        shown += match.all.size()
                + match.all.presentCount()
                + match.all.players().size();
        shown += match.check.remaining()
                + match.check.readyCount()
                + match.check.players().size();
        shown += match.all.contains(me) & match.check.isReady(me) & match.job.isMine() ? 1 : 0;
    }

    /** Every byte after the warm-up counts. The build turns off the optimising compiler, which would add its own. */
    private static long allocatedBy(Runnable frame) {
        weigh(frame, 100);
        return weigh(frame, 900);
    }

    private static long weigh(Runnable frame, int times) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < times; i++) {
            frame.run();
        }
        return threads.getCurrentThreadAllocatedBytes() - before;
    }
}
