package dev.scenewire.benchmarks.write;

import dev.scenewire.benchmarks.aspectj.Tracked;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The world of a peer, whose objects list themselves when they first change. */
public abstract class PeerWrites<R extends Tracked.Runner, D extends Tracked.Door> extends Writes {
    final R[] runners;
    final D[] doors;
    private final List<Tracked> changed = new ArrayList<>();

    PeerWrites(R[] runners, D[] doors, Supplier<R> runner, Supplier<D> door) {
        super(runners.length);
        this.runners = runners;
        this.doors = doors;
        for (int i = 0; i < runners.length; i++) {
            runners[i] = runner.get();
            doors[i] = door.get();
            runners[i].listIn(changed);
            doors[i].listIn(changed);
        }
    }

    @Override
    public void prepare() {
        changed.forEach(Tracked::send);
        changed.clear();
    }

    @Override
    public long result() {
        prepare();
        long digest = 0;
        for (int i = 0; i < runners.length; i++) {
            R runner = runners[i];
            digest = 31 * digest + digest(runner.sentX, runner.sentY, runner.sentHealth, doors[i].sentOpen);
            digest += runner.lost + doors[i].swings;
        }
        return digest;
    }
}
