package dev.scenewire.benchmarks.replicate;

import dev.scenewire.benchmarks.measure.Job;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A peer's host and client, which start with the same world. */
public abstract class PeerDeltas implements Job.Prepared {
    final List<Entity> changed = new ArrayList<>();
    final Entity[] onClient;
    long sent;
    private final Entity[] onHost;
    private final Script script;

    PeerDeltas(int objects, int percent) {
        script = new Script(objects, percent);
        onHost = Entity.world(objects, changed);
        onClient = Entity.world(objects, List.of());
    }

    @Override
    public void prepare() {
        script.play(onHost);
    }

    @Override
    public long result() {
        return Script.digest(Stream.of(onClient));
    }

    @Override
    public long bytes() {
        return sent;
    }
}
