package dev.scenewire.kit;

import dev.scenewire.Event;
import dev.scenewire.Serialized;
import dev.scenewire.net.Sync;
import dev.scenewire.wrap.Change;

/** A countdown that reads the same on every peer. It follows the host's clock, so it sends nothing while it runs. */
public class Timer extends Part {
    enum Phase {
        STOPPED,
        RUNNING,
        PAUSED,
        FINISHED
    }

    /** While running, {@code mark} is the moment of the end. Otherwise it is the seconds that are left. */
    record Setting(int run, Phase phase, double mark, float duration) {}

    /** Raised everywhere when the timer is started, paused, resumed, stopped or adjusted, and when it finishes. */
    public final Event<Timer> changed = new Event<>();

    /** Raised everywhere when the time has run out on the host. */
    public final Event<Timer> finished = new Event<>();

    /** What {@link #start()} counts down from. */
    @Serialized
    private float seconds = 60;

    @Sync
    @Change("arrived")
    private Setting setting = new Setting(0, Phase.STOPPED, 0, 0);

    /** A stopped timer. */
    public Timer() {}

    /** For the host: counts down from the scene's {@code seconds}, afresh if it was running. */
    public final void start() {
        start(seconds);
    }

    /** For the host: counts down from this many seconds, afresh if it was running. */
    public final void start(float seconds) {
        if (!Float.isFinite(seconds) || seconds < 0) {
            throw new IllegalArgumentException("seconds is " + seconds + "; it must be finite and at least 0");
        } else if (mayDrive("start")) {
            set(new Setting(setting.run + 1, Phase.RUNNING, now() + seconds, seconds));
        }
    }

    /** For the host: holds a running timer where it is. */
    public final void pause() {
        if (mayDrive("pause") && isRunning()) {
            move(Phase.PAUSED, left());
        }
    }

    /** For the host: lets a paused timer run on. */
    public final void resume() {
        if (mayDrive("resume") && isPaused()) {
            move(Phase.RUNNING, now() + setting.mark);
        }
    }

    /** For the host: puts the timer back as it was before its first start. It does not finish. */
    public final void stop() {
        if (mayDrive("stop") && setting.phase != Phase.STOPPED) {
            move(Phase.STOPPED, 0);
        }
    }

    /** For the host: lengthens a running or paused timer or, with a negative number, shortens it as far as 0. */
    public final void add(float seconds) {
        if (!Float.isFinite(seconds + duration())) {
            throw new IllegalArgumentException("seconds is " + seconds + "; the duration must stay finite");
        } else if (mayDrive("add") && (isRunning() || isPaused())) {
            double added = Math.max(seconds, -left());
            float duration = (float) Math.max(0, setting.duration + added);
            set(new Setting(setting.run, setting.phase, setting.mark + added, duration));
        }
    }

    /** Whether it is counting down. On a client, {@link #remaining} reaches 0 a moment before this turns false. */
    public final boolean isRunning() {
        return setting.phase == Phase.RUNNING;
    }

    /** Whether it waits for {@link #resume}. */
    public final boolean isPaused() {
        return setting.phase == Phase.PAUSED;
    }

    /** Whether it has run out, and has not been started or stopped since. */
    public final boolean isFinished() {
        return setting.phase == Phase.FINISHED;
    }

    /** The seconds that this run counts down from, with what was added. Stopped, the scene's {@code seconds}. */
    public final float duration() {
        return setting.phase == Phase.STOPPED ? seconds : setting.duration;
    }

    /** The seconds that are left, from {@link #duration} down to 0. */
    public final float remaining() {
        return setting.phase == Phase.STOPPED ? seconds : (float) left();
    }

    /** The seconds that it has run for, pauses aside. */
    public final float elapsed() {
        return duration() - remaining();
    }

    /** How much of the duration has passed, from 0 to 1. */
    public final float progress() {
        if (duration() > 0) {
            return elapsed() / duration();
        }
        return isFinished() ? 1 : 0;
    }

    @Override
    protected void onStart() {
        double shift = takeClockShift();
        if (shift != 0 && isRunning()) {
            setting = new Setting(setting.run, setting.phase, setting.mark + shift, setting.duration);
        }
    }

    @Override
    protected void onUpdate(float dt) {
        if (isRunning() && drives() && left() <= TOLERANCE) {
            move(Phase.FINISHED, 0);
        }
    }

    private double left() {
        return Math.max(0, Math.min(isRunning() ? setting.mark - now() : setting.mark, setting.duration));
    }

    private void move(Phase phase, double mark) {
        set(new Setting(setting.run, phase, mark, setting.duration));
    }

    private void set(Setting next) {
        setting = next;
        publish();
    }

    @Override
    final void announce() {
        // A listener may start it again.
        boolean over = isFinished();
        changed.emit(this);
        if (over) {
            finished.emit(this);
        }
    }
}
