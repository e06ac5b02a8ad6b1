package com.example.arena;

import dev.scenewire.Instance;
import java.util.Objects;

/** The game as a whole. The scene does not mention it: the build finds it, and starts it after everything else. */
public class Match extends Instance {
    @Override
    protected void onInstanceStart() {
        ArenaRoot arena = (ArenaRoot) Objects.requireNonNull(root());
        arena.referee().subscribe(this, Referee.MATCH_OVER, () -> {
            System.out.print(arena.scoreboard().table());
            arena.world().close();
        });
        arena.referee().startRound();
    }
}
