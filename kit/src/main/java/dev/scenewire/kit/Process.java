package dev.scenewire.kit;

import dev.scenewire.Event;
import dev.scenewire.SceneObject;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.From;
import dev.scenewire.net.Player;
import dev.scenewire.net.Rpc;
import dev.scenewire.net.Sync;
import dev.scenewire.wrap.Change;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A long job that one peer works on: the {@link #owner} of this object, or the host while it has none. If the owner
 * leaves or is away, the job passes with its progress to the present player who joined first, or else to the host.
 *
 * <p>Import this class by name. Under a wildcard import it clashes with {@link java.lang.Process}.
 */
@SuppressWarnings({"JavaLangClash", "AvoidCommonTypeNames"})
public class Process extends Part {
    enum Phase {
        IDLE,
        RUNNING,
        FINISHED
    }

    record Job(int number, Phase phase) {}

    /** Raised on the peer that is to do the work, as the job starts or passes to it. Go on from {@link #progress}. */
    public final Event<Process> acquired = new Event<>();

    /** Raised everywhere when a job starts, changes hands, is cancelled or finishes. */
    public final Event<Process> changed = new Event<>();

    /** Raised everywhere when the host has the word that the job is done. */
    public final Event<Process> finished = new Event<>();

    @Sync
    @Change("arrived")
    private Job job = new Job(0, Phase.IDLE);

    /** A job's number above its progress. The host cannot reset an owner's field, so a new number does that. */
    @Sync(from = From.OWNER)
    private long report;

    private Job announced = job;
    private @Nullable Player announcedOwner;
    private int acquiredJob;
    private int handedInJob;
    private boolean starting;

    /** A job that has not begun. */
    public Process() {}

    /** For the host: starts the job from 0, with whoever has this object. Unless it was given away, that is the host. */
    public final void start() {
        start(owner());
    }

    /** For the host: starts the job from 0 and gives it to a player, or to the host for null. Spawn a product first. */
    public final void start(@Nullable Player owner) {
        if (!mayDrive("start")) {
            return;
        }
        starting = true;
        try {
            give(owner == null || isPresent(owner) ? owner : successor());
        } finally {
            starting = false;
        }
        set(new Job(job.number + 1, Phase.RUNNING));
    }

    /** For the host: ends a running job without finishing it. */
    public final void cancel() {
        if (mayDrive("cancel") && isRunning()) {
            set(new Job(job.number, Phase.IDLE));
        }
    }

    /** Tells everyone how far the job is, from 0 to 1. It does nothing unless {@link #isMine}, and suits each frame. */
    public final void setProgress(float progress) {
        if (Float.isNaN(progress)) {
            throw new IllegalArgumentException("progress is NaN; it must be from 0 to 1");
        } else if (isMine()) {
            report =
                    ((long) job.number << Integer.SIZE) | Integer.toUnsignedLong(Float.floatToIntBits(clamp(progress)));
        }
    }

    /** Tells the host that the job is done. It does nothing unless {@link #isMine}, or this is the host. */
    public final void finish() {
        if (isMine() || (isHost() && isRunning())) {
            handedInJob = job.number;
            handIn(job.number);
        }
    }

    /** Whether this peer is to work on the job now. It turns false with {@link #finish}, before the host answers. */
    public final boolean isMine() {
        return isRunning()
                && handedInJob != job.number
                && isOwner()
                && (drives() || network().isConnected());
    }

    /** Whether a job has started and has not ended. */
    public final boolean isRunning() {
        return job.phase == Phase.RUNNING;
    }

    /** Whether the last job was done to its end. */
    public final boolean isFinished() {
        return job.phase == Phase.FINISHED;
    }

    /** How far the job is, from 0 to 1, as its owner last said. It is 1 once finished, and 0 once cancelled. */
    public final float progress() {
        if (isRunning() && (int) (report >>> Integer.SIZE) == job.number) {
            return clamp(Float.intBitsToFloat((int) report));
        }
        return isFinished() ? 1 : 0;
    }

    /** Whoever has a restored job acquires it in the next tick, by when its holder has subscribed. */
    @Override
    protected void onStart() {
        if (isRestored()) {
            announced = job;
            Objects.requireNonNull(object()).world().schedule(this, 0, this::announce);
        }
    }

    @Override
    protected void onPlayerLeft(Player player, Disconnect cause) {
        passOn();
    }

    @Override
    protected void onPresenceChanged(Player player) {
        passOn();
        if (player.isLocal()) {
            // The word that it was done may have been lost with the line.
            handedInJob = 0;
            announce();
        }
    }

    @Override
    protected void onOwnerChanged(@Nullable Player before, @Nullable Player now) {
        handedInJob = 0;
        if (!starting) {
            passOn();
            announce();
        }
    }

    @Rpc.Host
    private void handIn(int number) {
        if (isRunning() && number == job.number) {
            set(new Job(number, Phase.FINISHED));
        }
    }

    private void passOn() {
        Player owner = owner();
        if (isHost() && isRunning() && owner != null && !isPresent(owner)) {
            give(successor());
        }
    }

    private void give(@Nullable Player owner) {
        if (owner != owner()) {
            SceneObject object = Objects.requireNonNull(object(), "This process is on no object, so nobody can own it");
            network().give(object, owner);
        }
    }

    private @Nullable Player successor() {
        return network().players().stream()
                .filter(Process::isPresent)
                .findFirst()
                .orElse(null);
    }

    private static boolean isPresent(Player player) {
        return player.isConnected() && !player.isAway();
    }

    /** A client can send any bits, and NaN fails the comparison. */
    private static float clamp(float progress) {
        return progress > 0 ? Math.min(progress, 1) : 0;
    }

    private void set(Job next) {
        job = next;
        publish();
    }

    @Override
    final void announce() {
        Job present = job;
        boolean news = !present.equals(announced);
        boolean passed = isRunning() && owner() != announcedOwner;
        announced = present;
        announcedOwner = owner();
        if (news || passed) {
            changed.emit(this);
        }
        if (news && present.phase == Phase.FINISHED) {
            finished.emit(this);
        }
        // Looked at last, as a listener may have moved the job on.
        int before = acquiredJob;
        acquiredJob = isMine() ? job.number : 0;
        if (acquiredJob != 0 && acquiredJob != before) {
            acquired.emit(this);
        }
    }
}
