package dev.scenewire.net;

import dev.scenewire.internal.replay.Controls;
import dev.scenewire.internal.replay.Playback;
import dev.scenewire.internal.replay.ReplayIndex;
import java.nio.file.Path;
import java.util.Objects;

/**
 * A recorded session, which a world watches by joining it: {@code MainRoot.join(Replay.open(path))}. It moves on as that
 * world ticks. One world watches it at a time. Any thread may use the controls, and they take effect in the next tick.
 */
public final class Replay implements Transport {
    private final ReplayIndex index;
    private final Controls controls;

    private Replay(ReplayIndex index) {
        this.index = index;
        controls = new Controls(index.seconds());
    }

    /**
     * Reads a file through once, to check it. Nothing stays open, so a replay that is never joined needs no closing. One
     * that was cut short, or is still being recorded, is as long as what it holds now.
     *
     * @throws ReplayException if the file is missing, damaged, no replay, or in the format of a newer Scenewire
     */
    public static Replay open(Path file) {
        return new Replay(ReplayIndex.scan(Objects.requireNonNull(file, "file")));
    }

    /** In seconds. */
    public double length() {
        return index.seconds();
    }

    /** In seconds from the start. At the end it equals {@link #length}. */
    public double position() {
        return controls.position();
    }

    /** Goes to a moment, forwards or backwards, without the calls on the way. A moment past either end stands for that end. */
    public void seek(double seconds) {
        if (Double.isNaN(seconds)) {
            throw new IllegalArgumentException("seconds is NaN; give a moment from 0 to length()");
        }
        controls.seek(seconds);
    }

    /** Whether a seek has yet to arrive. Hooks run on the way, and can ask this to leave out sounds and effects. */
    public boolean isSeeking() {
        return controls.isSeeking();
    }

    /** Whether the replay's time stands still. The world ticks on, and can seek. */
    public boolean isPaused() {
        return controls.isPaused();
    }

    /** Stops the replay's time, or lets it go on. */
    public void setPaused(boolean paused) {
        controls.setPaused(paused);
    }

    /** How many of the replay's seconds pass in one of the world's. */
    public double speed() {
        return controls.speed();
    }

    /** Sets the {@link #speed} (1). */
    public void setSpeed(double speed) {
        if (!(speed > 0 && Double.isFinite(speed))) {
            throw new IllegalArgumentException("speed is " + speed
                    + "; it must be finite and above 0. Use setPaused() to stop and seek() to go back");
        }
        controls.setSpeed(speed);
    }

    /** Throws, as nobody can host on a replay. */
    @Override
    public Endpoint listen(Limits limits) {
        throw new UnsupportedOperationException("A replay cannot be hosted; pass it to join()");
    }

    @Override
    public Endpoint connect(Limits limits) {
        return new Playback(index, controls);
    }

    @Override
    public boolean isConfidential() {
        return true;
    }
}
