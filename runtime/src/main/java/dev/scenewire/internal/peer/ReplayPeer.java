package dev.scenewire.internal.peer;

import dev.scenewire.SceneLoadException;
import dev.scenewire.SceneObject;
import dev.scenewire.internal.connection.Fingerprint;
import dev.scenewire.internal.replay.Controls;
import dev.scenewire.internal.replay.Keyframe;
import dev.scenewire.internal.replay.Playback;
import dev.scenewire.internal.replay.PlaybackTransport;
import dev.scenewire.internal.replay.ReplayClock;
import dev.scenewire.internal.replay.Tick;
import dev.scenewire.internal.schema.Arguments;
import dev.scenewire.internal.sync.PeerParts;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.WorldAccess;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Replay;
import dev.scenewire.net.ReplayException;
import dev.scenewire.net.Reply;
import dev.scenewire.net.Transport;
import java.nio.ByteBuffer;

/**
 * A client whose host is a replay. Its network clock runs on the replay's time, and stops at each recorded tick to receive
 * that. So the rest of the client sees a perfect connection, at any speed.
 *
 * <p>To seek, it reads a keyframe as a resuming client reads a snapshot, and then plays up to the goal without the calls.
 */
final class ReplayPeer extends ClientPeer {
    /** The clock runs on for this many seconds after the end, so that smooth values and despawns reach their last state. */
    private static final int TAIL_SECONDS = 3;

    /** Float tick lengths do not add up exactly, so a moment this many milliseconds away counts as reached. */
    private static final double TOLERANCE = 1e-3;

    private final Replay replay;
    private final Playback playback;
    private final PlaybackTransport transport;
    private final ReplayClock clock;
    private boolean checked;

    /** The millisecond up to which the ticks have been played, or -1 before the first keyframe. */
    private long reached = -1;

    /** The world's own time at its last tick. */
    private double tickedAt;

    private ReplayPeer(
            PeerParts parts, Replay replay, Playback playback, PlaybackTransport transport, ReplayClock clock) {
        super(parts, transport, clock);
        this.replay = replay;
        this.playback = playback;
        this.transport = transport;
        this.clock = clock;
    }

    static Peer create(WorldAccess world, Replay replay, NetworkSettings settings) {
        Playback playback = (Playback) replay.connect(new Transport.Limits(settings.maxWorldBytes(), 1));
        return new ReplayPeer(
                new PeerParts(world, settings, false, true),
                replay,
                playback,
                new PlaybackTransport(playback),
                new ReplayClock());
    }

    @Override
    public Replay replay() {
        return replay;
    }

    @Override
    public double time() {
        return clock.hostTimeAt(Math.min(clock.position(), playback.seconds()));
    }

    /** A replay waits for a world that is slow. */
    @Override
    public void skip(double seconds) {}

    @Override
    public void request(SceneObject object) {}

    @Override
    void connect() {
        playback.claim(parts.settings.maxWorldBytes());
        super.connect();
    }

    /** It takes the tick's own length, and not the real time that other peers count while they tick with a length of 0. */
    @Override
    void advance(double networkSeconds) {
        double seconds = parts.world.time() - tickedAt;
        tickedAt = parts.world.time();
        if (disconnect() == null) {
            play(seconds);
        } else {
            // Smooth values still go on to where they last were.
            pass(seconds);
        }
        if (disconnect() != null) {
            playback.controls.endAt(NetworkClock.secondsOf(Math.max(0, reached)));
        }
    }

    @Override
    void call(Replica replica, Arguments arguments) {
        arguments.refuse(Reply.Reason.DISCONNECTED, "this world is watching a replay");
    }

    @Override
    void sendChanges() {
        replication.outbox.discardWrites();
    }

    @Override
    void leave() {
        try (playback) {
            super.leave();
        }
    }

    private void play(double seconds) {
        try {
            follow(playback.controls.beginTick(seconds), seconds);
        } catch (Violation violation) {
            end(violation.toDisconnect());
        } catch (ReplayException | SceneLoadException failure) {
            end(new Disconnect(Disconnect.Reason.MALFORMED, String.valueOf(failure.getMessage())));
        }
    }

    private void end(Disconnect cause) {
        session.giveUp(cause);
        pass(0);
    }

    private void follow(Controls.Goal goal, double seconds) {
        // Timestamps are rounded, so a tick counts from the start of its millisecond.
        long target = (long) Math.ceil(goal.position() * NetworkClock.timestampOf(1) - TOLERANCE);
        boolean wasAtEnd = reached >= 0 && clock.position() >= playback.seconds();
        boolean jumps = reached < 0 || (goal.seeking() && (target < reached || playback.hasShortcutTo(target)));
        if ((jumps && !jumpBefore(goal.seeking() ? target : 0)) || !playUpTo(target, goal.seeking())) {
            playback.controls.stoppedAt(clock.position());
            pass(0);
            return;
        }
        reached = target;
        passUntil(goal.position());
        if (goal.position() >= playback.seconds() && goal.seeking()) {
            // In steps, as an object that appears stays for one at least.
            for (int second = 1; second <= TAIL_SECONDS; second++) {
                passUntil(playback.seconds() + second);
            }
        } else if (goal.position() >= playback.seconds() && wasAtEnd) {
            passUntil(Math.min(clock.position() + seconds * replay.speed(), playback.seconds() + TAIL_SECONDS));
        }
        playback.controls.arrived();
    }

    /** Loads the keyframe for a moment. Returns false if that needs another scene, and the game is still loading. */
    private boolean jumpBefore(long moment) {
        checkBuild();
        Keyframe keyframe = playback.keyframeFor(moment);
        boolean first = reached < 0;
        // A destroyed object of the scene comes back only with a new scene.
        boolean reloads = first
                ? !keyframe.sceneName().equals(parts.world.sceneName())
                : keyframe.scene() != replication.sceneNumber()
                        || keyframe.destroyed() < parts.directory.scene().lostMembers();
        if (reloads && isLoading()) {
            return false;
        } else if (first) {
            parts.roster.spectate();
        } else {
            boolean back = moment < reached;
            // A product's destroyed object comes back only with a new product.
            // A new scene keeps only what is older than itself.
            replication.prepareForKeyframe(
                    reloads,
                    root -> back && (root.lostMembers() > 0 || (reloads && root.id() >= keyframe.firstObject())));
            session.redial();
        }
        reached = playback.restartFor(moment);
        clock.jumpTo(keyframe, reached);
        receiveAt(reached, keyframe.step(), keyframe.message());
        return true;
    }

    /** Returns false if the connection ends, or if a change of scene has to wait because the game is still loading. */
    private boolean playUpTo(long target, boolean seeking) {
        for (Tick tick = playback.peek();
                tick != null && tick.time() <= target && disconnect() == null;
                tick = playback.peek()) {
            if (tick.changesScene() && isLoading()) {
                return false;
            }
            playback.take();
            reached = tick.time();
            replication.setSkippingCalls(seeking && tick.time() < target);
            receiveAt(tick.time(), tick.step(), tick.message());
        }
        return disconnect() == null;
    }

    private void checkBuild() {
        try {
            if (!checked) {
                playback.checkBuild(in -> Fingerprint.requireMatching(in, this::fingerprintOf));
                checked = true;
            }
        } catch (Violation violation) {
            Disconnect cause = violation.toDisconnect();
            throw cause.reason() != Disconnect.Reason.MISMATCH
                    ? violation
                    : new Violation(
                            cause.reason(),
                            "another build of the game recorded this replay, and only that one can play it: "
                                    + violation.getMessage());
        }
    }

    private void receiveAt(long time, long step, ByteBuffer message) {
        parts.simulation.steps.setNumber(step);
        parts.simulation.steps.setLast(step);
        transport.hand(message);
        passUntil(NetworkClock.secondsOf(time));
    }

    private void passUntil(double position) {
        pass(Math.max(0, position - clock.position()));
    }

    private void pass(double seconds) {
        clock.advance(seconds);
        super.advance(seconds);
    }
}
