package com.example.arena;

import dev.scenewire.Instance;
import dev.scenewire.MemoryKey;
import dev.scenewire.SaveException;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.JoinRequest;
import dev.scenewire.net.Player;
import java.util.Objects;

/** The game as a whole. The scene does not mention it: the build finds it, and starts it after everything else. */
public class Match extends Instance {
    private static final MemoryKey<Integer> BEST_SCORE = MemoryKey.persistent("bestScore", 0);

    private int playersNeeded = 1;
    private boolean over;

    boolean isOver() {
        return over;
    }

    void waitFor(int players) {
        playersNeeded = players;
    }

    @Override
    protected void onInstanceStart() {
        arena().referee().subscribe(this, Referee.MATCH_OVER, () -> {
            over = true;
            System.out.print(arena().scoreboard().table());
            try {
                keepBestScore();
            } catch (SaveException unreadable) {
                logError("The best score is not kept: " + unreadable.getMessage());
            }
            arena().world().close();
        });
    }

    @Override
    protected void onJoinRequest(JoinRequest request) {
        if (arena().scoreboard().lists(request.player().name())) {
            request.refuse("the name " + request.player().name() + " is taken");
        }
    }

    /** Offline, the one player is the host itself, who only watches. */
    @Override
    protected void onPlayerJoined(Player player) {
        if (!isHost()) {
            return;
        }
        if (!player.isHost()) {
            logInfo(player.name() + " joined");
            arena().spawnBot(null, player, bot -> {});
            arena().scoreboard().award(player.name(), 0);
        }
        if (!arena().referee().hasStarted() && network().players().size() >= playersNeeded) {
            arena().referee().startRound();
        }
    }

    @Override
    protected void onDisconnected(Disconnect cause) {
        arena().world().close();
    }

    /** The host's machine keeps the record, so that it outlives the process. */
    private void keepBestScore() {
        if (!isHost()) {
            return;
        }
        int best = arena().memory().get(BEST_SCORE);
        int highest = arena().scoreboard().highest();
        if (highest > best) {
            arena().memory().set(BEST_SCORE, highest);
        }
        String key = highest > best ? TextKeys.RECORD_SET : TextKeys.RECORD_STANDS;
        logInfo(arena().translations().translate(key, "score", Math.max(highest, best)));
    }

    private ArenaRoot arena() {
        return (ArenaRoot) Objects.requireNonNull(root());
    }
}
