package dev.scenewire.internal.replay;

/** Where a viewer wants a replay to be, and how fast it moves. Any thread may set that, and the world that ticks follows. */
public final class Controls {
    /**
     * Where one tick is to take the world.
     *
     * @param seeking whether it jumps there, and does not play
     */
    public record Goal(double position, boolean seeking) {}

    private final double length;
    private double position;
    private double speed = 1;
    private boolean paused;
    private boolean seekWanted;
    private boolean seeking;
    private boolean watched;

    public Controls(double length) {
        this.length = length;
    }

    public synchronized double position() {
        return position;
    }

    public synchronized void seek(double seconds) {
        position = Math.max(0, Math.min(seconds, length));
        seekWanted = true;
    }

    public synchronized boolean isSeeking() {
        return seekWanted || seeking;
    }

    public synchronized boolean isPaused() {
        return paused;
    }

    public synchronized void setPaused(boolean now) {
        paused = now;
    }

    public synchronized double speed() {
        return speed;
    }

    public synchronized void setSpeed(double now) {
        speed = now;
    }

    /** Starts a tick of this many seconds. A tick that seeks does not also play. */
    public synchronized Goal beginTick(double seconds) {
        seeking |= seekWanted;
        seekWanted = false;
        if (!seeking && !paused) {
            position = Math.min(length, position + seconds * speed);
        }
        return new Goal(position, seeking);
    }

    /** Hears that the world has reached the tick's goal. */
    public synchronized void arrived() {
        seeking = false;
    }

    /** Hears that the world could get no further than this. A seek goes on in the next tick. */
    public synchronized void stoppedAt(double seconds) {
        if (!isSeeking()) {
            position = Math.min(position, seconds);
        }
    }

    /** Hears that the world's connection has ended here, so that it neither plays nor seeks. */
    public synchronized void endAt(double seconds) {
        position = seconds;
        seekWanted = false;
        seeking = false;
    }

    /** For a world that joins. It starts at the position, wherever an earlier one has left that. */
    synchronized void claim() {
        if (watched) {
            throw new IllegalStateException("Another world is watching this replay. Close it, or open the file again");
        }
        watched = true;
        seekWanted |= position > 0;
    }

    synchronized void release() {
        watched = false;
    }
}
