package dev.scenewire.benchmarks.write;

import dev.scenewire.benchmarks.aspectj.Tracked;
import java.beans.PropertyChangeSupport;

/** Setters that fire an event, with a listener for each property. */
public final class BeanWrites extends PeerWrites<BeanWrites.Runner, BeanWrites.Door> {
    public BeanWrites(int size) {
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
        private final PropertyChangeSupport changes = new PropertyChangeSupport(this);

        Runner() {
            changes.addPropertyChangeListener("x", event -> mark(X));
            changes.addPropertyChangeListener("y", event -> mark(Y));
            changes.addPropertyChangeListener(
                    "health", event -> onHealthChanged((Integer) event.getOldValue(), (Integer) event.getNewValue()));
        }

        void setX(float now) {
            float before = x;
            x = now;
            changes.firePropertyChange("x", before, now);
        }

        void setY(float now) {
            float before = y;
            y = now;
            changes.firePropertyChange("y", before, now);
        }

        void setHealth(int now) {
            int before = health;
            health = now;
            changes.firePropertyChange("health", before, now);
        }
    }

    static final class Door extends Tracked.Door {
        private final PropertyChangeSupport changes = new PropertyChangeSupport(this);

        Door() {
            changes.addPropertyChangeListener(event -> onOpenChanged());
        }

        void setOpen(boolean now) {
            boolean before = open;
            open = now;
            changes.firePropertyChange("open", before, now);
        }
    }
}
