package dev.scenewire.benchmarks.write;

import dev.scenewire.benchmarks.aspectj.Advised;
import dev.scenewire.benchmarks.aspectj.Tracked;

/** Plain assignments, which AspectJ's compiler has advised. */
public final class AspectWrites extends PeerWrites<Tracked.Runner, Tracked.Door> {
    public AspectWrites(int size) {
        super(new Tracked.Runner[size], new Tracked.Door[size], Tracked.Runner::new, Tracked.Door::new);
    }

    @Override
    public void run() {
        for (int i : next()) {
            Advised.write(runners[i], doors[i], tick);
        }
    }
}
