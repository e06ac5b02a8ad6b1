package dev.scenewire.benchmarks.write;

import dev.scenewire.benchmarks.aspectj.Tracked;

/** Setters that compare, store, set a dirty bit and run the hook. */
public final class SetterWrites extends PeerWrites<SetterWrites.Runner, SetterWrites.Door> {
    public SetterWrites(int size) {
        super(new Runner[size], new Door[size], Runner::new, Door::new);
    }

    @Override
    public void run() {
        for (int i : next()) {
            Runner runner = runners[i];
            runner.setX(runner.x + 1);
            runner.setY(runner.y - 0.5f);
            runner.setHealth(tick >> 4);
            doors[i].setOpen((tick & 16) == 0);
        }
    }

    static final class Runner extends Tracked.Runner {
        void setX(float now) {
            if (x != now) {
                x = now;
                mark(X);
            }
        }

        void setY(float now) {
            if (y != now) {
                y = now;
                mark(Y);
            }
        }

        void setHealth(int now) {
            int before = health;
            if (before != now) {
                health = now;
                onHealthChanged(before, now);
            }
        }
    }

    static final class Door extends Tracked.Door {
        void setOpen(boolean now) {
            if (open != now) {
                open = now;
                onOpenChanged();
            }
        }
    }
}
