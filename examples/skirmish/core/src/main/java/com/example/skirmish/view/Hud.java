package com.example.skirmish.view;

import com.badlogic.gdx.utils.Align;
import com.example.skirmish.rules.Arena;
import com.example.skirmish.rules.Fighter;
import com.example.skirmish.rules.Referee;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Network;
import dev.scenewire.net.NetworkStats;
import java.util.Comparator;
import java.util.List;

/** The bar above the arena: the scores, the latest kill, the keys and the state of the connection. */
final class Hud {
    static final float HEIGHT = 56;

    private static final String KEYS = "WASD: run    Click: gun    Right click: rocket    T: host's positions";
    private static final String LEGEND = "White rings: the host's positions, as they last arrived";
    private static final float MARGIN = 14;
    private static final float SCORE_WIDTH = 133;

    private final Arena arena;
    private final Referee referee;
    private String connection = "";
    private float untilMeasuring;
    private String news = "";
    private float newsSeconds;

    Hud(Arena arena, Referee referee) {
        this.arena = arena;
        this.referee = referee;
        arena.kills.subscribe(arena, kill -> {
            news = kill.describe();
            newsSeconds = 3;
        });
    }

    void update(float dt) {
        newsSeconds -= dt;
        untilMeasuring -= dt;
        if (untilMeasuring <= 0) {
            untilMeasuring = 0.5f;
            connection = describe(arena.network());
        }
    }

    /** One line for the window's title, or for the whole screen while there is no game. */
    String summary() {
        Disconnect end = arena.network().disconnect();
        if (end != null) {
            return end.detail();
        }
        Fighter mine = arena.localFighter();
        return mine == null ? "Connecting" : mine.name() + ", score " + mine.score() + ", " + connection;
    }

    void draw(Canvas canvas, boolean showingHost) {
        canvas.fill(Palette.BACKGROUND, 1).rect(0, arena.height, arena.width, HEIGHT);
        drawScores(canvas, arena.height + 40);
        float y = arena.height + 15;
        canvas.text(Palette.FAINT_TEXT, showingHost ? LEGEND : KEYS, MARGIN, y, Align.left);
        canvas.text(Palette.FAINT_TEXT, connection, arena.width - MARGIN, y, Align.right);
        if (newsSeconds > 0) {
            canvas.text(Palette.FLASH, news, 0.63f * arena.width, y, Align.center);
        }
        if (!referee.winner().isEmpty()) {
            canvas.fill(Palette.BACKGROUND, 0.8f).rect(0, arena.height - 90, arena.width, 50);
            String victory = referee.winner() + " is the first to " + Referee.WINNING_SCORE + ", and wins";
            canvas.text(Palette.FLASH, victory, arena.width / 2, arena.height - 65, Align.center);
        }
        if (!arena.network().isConnected()) {
            canvas.fill(Palette.BACKGROUND, 0.85f).rect(0, 0, arena.width, arena.height);
            // A cause can be too long for one line, so each of its sentences gets its own.
            canvas.text(Palette.TEXT, summary().replace(". ", ".\n"), arena.width / 2, arena.height / 2, Align.center);
        }
    }

    /** Shows as many of the best as fit. */
    private void drawScores(Canvas canvas, float y) {
        List<Fighter> best = arena.fighters.stream()
                .sorted(Comparator.comparingInt(Fighter::score).reversed())
                .limit((int) (arena.width / SCORE_WIDTH))
                .toList();
        for (int i = 0; i < best.size(); i++) {
            Fighter fighter = best.get(i);
            float left = MARGIN + i * SCORE_WIDTH;
            canvas.fill(Palette.of(fighter), fighter.isLocal() ? 0.3f : 0.12f).rect(left, y - 11, SCORE_WIDTH - 6, 22);
            canvas.text(Palette.of(fighter), fighter.name(), left + 7, y, Align.left);
            canvas.text(Palette.TEXT, String.valueOf(fighter.score()), left + SCORE_WIDTH - 13, y, Align.right);
        }
    }

    private static String describe(Network network) {
        if (network.isHost()) {
            return "hosting";
        }
        List<NetworkStats.Line> lines = network.stats().lines();
        long ping = lines.isEmpty() ? 0 : Math.round(1000 * lines.get(0).roundTrip());
        return "ping " + ping + " ms, corrections " + network.corrections();
    }
}
