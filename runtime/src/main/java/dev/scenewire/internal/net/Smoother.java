package dev.scenewire.internal.net;

import java.util.ArrayList;
import java.util.List;

/**
 * Moves the interpolated fields that have somewhere to go. A client keeps the smooth values in its fields. A playing
 * host's logic needs the true ones, so there the smooth ones stand in only while it renders.
 */
final class Smoother {
    final Playout hostPlayout = new Playout();

    private final Session session;
    private final List<Samples> moving = new ArrayList<>();
    private double advancedTo;
    private double frameSeconds;
    private boolean standingIn;

    Smoother(Session session) {
        this.session = session;
    }

    void add(Samples samples) {
        if (!samples.listed) {
            samples.listed = true;
            moving.add(samples);
        }
    }

    /** What has waited through a long frame of this peer's own was not late. */
    void measure(Playout playout, boolean unreliable, double hostTime) {
        double unread = Math.max(0, frameSeconds - session.hostTickSeconds);
        playout.of(unreliable).measure(session.newestHostTime() - hostTime - unread, session.now);
    }

    /** Far enough in the past that the value after it has arrived, though a few were lost or late. */
    double timeToShow(Playout playout, boolean unreliable) {
        return session.newestHostTime()
                - playout.of(unreliable).latenessAt(session.now)
                - session.settings.smoothingTicks() * session.hostTickSeconds;
    }

    /** Call this before anything is received in a tick, as what starts to move then starts at that tick's time. */
    void advance() {
        frameSeconds = session.now - advancedTo;
        advancedTo = session.now;
        int kept = 0;
        for (int i = 0; i < moving.size(); i++) {
            Samples samples = moving.get(i);
            samples.listed = samples.advance(frameSeconds);
            if (!session.isHost()) {
                samples.show();
            }
            if (samples.listed) {
                moving.set(kept++, samples);
            }
        }
        Lists.truncate(moving, kept);
    }

    boolean isStill() {
        return moving.isEmpty();
    }

    void standInIf(boolean rendering) {
        standingIn = rendering;
        for (int i = 0; standingIn && i < moving.size(); i++) {
            moving.get(i).show();
        }
    }

    /** Puts the true values back, and returns whether smooth ones stood in for them. */
    boolean stepAside() {
        boolean rendering = standingIn;
        for (int i = 0; standingIn && i < moving.size(); i++) {
            moving.get(i).showNewest();
        }
        standingIn = false;
        return rendering;
    }
}
