package dev.scenewire.kit;

import dev.scenewire.Event;
import dev.scenewire.Saved;
import dev.scenewire.Serialized;
import dev.scenewire.net.Callers;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Player;
import dev.scenewire.net.Rpc;
import dev.scenewire.net.Sync;
import dev.scenewire.net.SyncList;
import dev.scenewire.wrap.Change;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/**
 * Asks players whether they are ready, until all are or the time is up. One who leaves is no longer waited for. One who
 * is away still is, and keeps their answer.
 */
public class ReadyCheck extends Part {
    enum Phase {
        IDLE,
        RUNNING,
        PASSED,
        TIMED_OUT
    }

    record Round(int number, Phase phase, double deadline, float duration) {}

    /** Raised everywhere when a check begins. */
    public final Event<ReadyCheck> started = new Event<>();

    /** Raised everywhere when a check begins or ends in any way, and when its players or their answers change. */
    public final Event<ReadyCheck> changed = new Event<>();

    /** Raised everywhere when all who were asked are ready. */
    public final Event<ReadyCheck> passed = new Event<>();

    /** Raised everywhere when the time is up first. The answers can still be read. */
    public final Event<ReadyCheck> timedOut = new Event<>();

    /** The timeout of {@link #start()}. With {@code .inf} there is none. */
    @Serialized
    private float seconds = 30;

    /** A check of fewer players does not pass, and neither does one of none. */
    @Serialized
    private int minPlayers = 1;

    @Sync
    @Change("arrived")
    private Round round = new Round(0, Phase.IDLE, 0, 0);

    @Sync(saved = false)
    @Change("arrived")
    private final SyncList<Player> asked = new SyncList<>();

    @Sync(saved = false)
    @Change("arrived")
    private final SyncList<Player> ready = new SyncList<>();

    private final List<Player> view = Collections.unmodifiableList(asked);
    private Round announced = round;

    @Saved
    private boolean asksJoiners;

    /** A check that has not begun. */
    public ReadyCheck() {}

    /** For the host: asks every player, and whoever joins meanwhile, with the scene's {@code seconds} to answer. */
    public final void start() {
        start(seconds);
    }

    /** For the host: asks every player, and whoever joins meanwhile. An infinite time is no timeout. */
    public final void start(float seconds) {
        begin(network().players(), seconds, true);
    }

    /** For the host: asks only these players. Any start forgets the answers so far, and those on their way. */
    public final void start(Collection<? extends Player> players, float seconds) {
        begin(players, seconds, false);
    }

    /** For the host: ends a running check with no result. */
    public final void cancel() {
        if (mayDrive("cancel") && isRunning()) {
            end(Phase.IDLE);
        }
    }

    /** Answers for this world's own player. It does nothing unless a check is running and has asked them. */
    public final void setReady(boolean ready) {
        if (isRunning()) {
            answer(round.number, ready);
        }
    }

    /** Whether answers are awaited. */
    public final boolean isRunning() {
        return round.phase == Phase.RUNNING;
    }

    /** Whether the last check ended with everyone ready. */
    public final boolean hasPassed() {
        return round.phase == Phase.PASSED;
    }

    /** Whether the last check ran out of time. */
    public final boolean hasTimedOut() {
        return round.phase == Phase.TIMED_OUT;
    }

    /** The seconds until the timeout, which may be infinite. It is 0 unless a check is running. */
    public final float remaining() {
        return isRunning() ? (float) Math.max(0, Math.min(round.deadline - now(), round.duration)) : 0;
    }

    /** Whether the host has this player's yes, in the running check or the last. */
    public final boolean isReady(Player player) {
        return Players.holds(ready, player);
    }

    /** How many are ready. */
    public final int readyCount() {
        return ready.size();
    }

    /** Those whom the running check or the last has asked, as a view that follows it and cannot be changed. */
    public final List<Player> players() {
        return view;
    }

    @Override
    protected void onStart() {
        double shift = takeClockShift();
        if (isRestored() && isRunning()) {
            round = new Round(round.number, round.phase, round.deadline + shift, round.duration);
            asked.addAll(asksJoiners ? network().players() : List.of());
        }
        announced = isRestored() ? round : announced;
    }

    @Override
    protected void onUpdate(float dt) {
        if (isRunning() && drives()) {
            judge();
            if (isRunning() && round.deadline - now() <= TOLERANCE) {
                end(Phase.TIMED_OUT);
            }
        }
    }

    @Override
    protected void onPlayerJoined(Player player) {
        if (drives() && isRunning() && asksJoiners && !Players.holds(asked, player)) {
            asked.add(player);
            changed.emit(this);
        }
    }

    /** The verdict waits for the update, by when every behaviour has heard that the player left. */
    @Override
    protected void onPlayerLeft(Player player, Disconnect cause) {
        if (drives() && asked.remove(player)) {
            ready.remove(player);
            changed.emit(this);
        }
    }

    @Rpc.Host(callers = Callers.ANYONE)
    private void answer(int number, boolean yes) {
        Player player = caller();
        if (!isRunning() || number != round.number || !Players.holds(asked, player) || isReady(player) == yes) {
            return;
        } else if (yes) {
            ready.add(player);
        } else {
            ready.remove(player);
        }
        changed.emit(this);
        judge();
    }

    private void begin(Collection<? extends Player> players, float seconds, boolean open) {
        if (Float.isNaN(seconds) || seconds < 0) {
            throw new IllegalArgumentException("seconds is " + seconds + "; it must be at least 0");
        } else if (!mayDrive("start")) {
            return;
        }
        // A copy, since the caller may have passed players().
        List<? extends Player> chosen = players.stream()
                .filter(network().players()::contains)
                .distinct()
                .toList();
        asksJoiners = open;
        ready.clear();
        asked.clear();
        asked.addAll(chosen);
        set(new Round(round.number + 1, Phase.RUNNING, now() + seconds, seconds));
    }

    private void judge() {
        if (isRunning() && ready.size() == asked.size() && asked.size() >= Math.max(1, minPlayers)) {
            end(Phase.PASSED);
        }
    }

    private void end(Phase phase) {
        set(new Round(round.number, phase, 0, 0));
    }

    private void set(Round next) {
        round = next;
        publish();
    }

    @Override
    final void announce() {
        Round present = round;
        boolean news = present.number != announced.number || present.phase != announced.phase;
        announced = present;
        changed.emit(this);
        if (news) {
            switch (present.phase) {
                case RUNNING -> started.emit(this);
                case PASSED -> passed.emit(this);
                case TIMED_OUT -> timedOut.emit(this);
                case IDLE -> {}
            }
        }
    }
}
