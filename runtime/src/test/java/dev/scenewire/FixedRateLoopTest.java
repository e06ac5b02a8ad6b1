package dev.scenewire;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class FixedRateLoopTest {
    @Test
    void loopRunsOneStepATickUntilTheWorldCloses() {
        TestRoot root = new TestRoot(WorldSettings.defaults().withFixedRate(500), null);
        Probe probe = root.start(new Probe());
        root.world().schedule(0.1f, root.world()::close);
        FixedRateLoop.run(root.world());
        assertThat(probe.count("fixed")).isEqualTo(50);
        assertThat(probe.count("update")).isEqualTo(50);
        assertThat(probe.isDestroyed()).isTrue();
    }

    @Test
    void reportGivesTheTimeOfASlowTickAndCountsItsOverrun() {
        World world = new TestRoot().world();
        List<TickStats> reports = new ArrayList<>();
        world.post(() -> {
            for (long start = System.nanoTime(); System.nanoTime() - start < 30_000_000; ) {
                LockSupport.parkNanos(1_000_000);
            }
        });
        FixedRateLoop.run(world, ticks -> {
            reports.add(ticks);
            world.close();
        });
        assertThat(reports).singleElement().satisfies(ticks -> {
            assertThat(ticks.count()).isEqualTo(1);
            assertThat(ticks.overruns()).isEqualTo(1);
            assertThat(ticks.max()).isGreaterThanOrEqualTo(0.03).isEqualTo(ticks.mean());
        });
    }

    @Test
    void sigtermClosesTheWorldOnItsOwnThread() throws Exception {
        Process server = startServer("wait");
        try (BufferedReader out = server.inputReader()) {
            assertThat(out.readLine()).isEqualTo("ticking");
            server.toHandle().destroy();
            assertThat(out.lines()).containsExactly("destroyed on main");
        } finally {
            server.destroyForcibly();
        }
    }

    @Test
    void exitFromACallbackKeepsItsStatus() throws Exception {
        assertThat(startServer("exit").waitFor()).isEqualTo(7);
    }

    private static Process startServer(String mode) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), Server.class.getName(), mode)
                .start();
    }

    static final class Server {
        public static void main(String[] arguments) {
            TestRoot root = new TestRoot();
            root.start(new Probe()).duringDestroy = () ->
                    System.out.println("destroyed on " + Thread.currentThread().getName());
            root.world().post(arguments[0].equals("exit") ? () -> System.exit(7) : () -> System.out.println("ticking"));
            root.world().schedule(50, () -> Runtime.getRuntime().halt(1));
            FixedRateLoop.run(root.world());
        }
    }
}
