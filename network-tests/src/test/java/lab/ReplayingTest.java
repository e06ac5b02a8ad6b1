package lab;

import dev.scenewire.Root;
import dev.scenewire.World;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Replay;
import dev.scenewire.test.TestNetwork;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a file to record to, and closes the networks and the viewers that it starts. */
abstract class ReplayingTest {
    static final NetworkSettings DEFAULTS = NetworkSettings.defaults();
    static final float FRAME = 1f / 60;

    @TempDir
    Path folder;

    Path file;

    /** The last that {@link #watch} has opened. */
    Replay replay;

    private final List<AutoCloseable> open = new ArrayList<>();

    @BeforeEach
    void nameFile() {
        file = folder.resolve("match.replay");
    }

    @AfterEach
    void closeAll() throws Exception {
        for (AutoCloseable each : open) {
            each.close();
        }
    }

    <R extends Root> TestNetwork<R> network(TestNetwork.Starter<R> host, TestNetwork.Starter<R> join) {
        TestNetwork<R> net = TestNetwork.of(host, join);
        open.add(net);
        return net;
    }

    <R extends Root> R watch(TestNetwork.Starter<R> entrance) {
        return watch(entrance, DEFAULTS);
    }

    <R extends Root> R watch(TestNetwork.Starter<R> entrance, NetworkSettings settings) {
        replay = Replay.open(file);
        R root = entrance.start(replay, settings, FoyerTest.STRICT);
        open.add(root.world());
        return root;
    }

    static void run(World world, double seconds) {
        for (long left = Math.round(seconds / FRAME); left > 0; left--) {
            world.tick(FRAME);
        }
    }

    void seek(World world, double position) {
        replay.seek(position);
        world.tick(FRAME);
    }
}
