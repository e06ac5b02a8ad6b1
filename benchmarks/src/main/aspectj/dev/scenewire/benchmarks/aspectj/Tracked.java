package dev.scenewire.benchmarks.aspectj;

import java.util.List;

/** An object of the peers of a synced write. It is here because AspectJ's compiler runs first. */
public abstract class Tracked {
    protected int dirty;
    private List<Tracked> changed;

    public final void listIn(List<Tracked> list) {
        changed = list;
    }

    public final void mark(int bit) {
        if (dirty == 0) {
            changed.add(this);
        }
        dirty |= bit;
    }

    /** Copies what is dirty, as a network would. */
    public abstract void send();

    public static class Runner extends Tracked {
        public static final int X = 1;
        public static final int Y = 2;
        private static final int HEALTH = 4;

        public float x;
        public float y;
        public int health;
        public long lost;
        public float sentX;
        public float sentY;
        public int sentHealth;

        public final void onHealthChanged(int before, int now) {
            mark(HEALTH);
            lost += before - now;
        }

        @Override
        public void send() {
            sentX = (dirty & X) == 0 ? sentX : x;
            sentY = (dirty & Y) == 0 ? sentY : y;
            sentHealth = (dirty & HEALTH) == 0 ? sentHealth : health;
            dirty = 0;
        }
    }

    public static class Door extends Tracked {
        public boolean open;
        public int swings;
        public boolean sentOpen;

        public final void onOpenChanged() {
            mark(1);
            swings++;
        }

        @Override
        public void send() {
            sentOpen = open;
            dirty = 0;
        }
    }
}
