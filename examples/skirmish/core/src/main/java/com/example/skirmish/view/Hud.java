package com.example.skirmish.view;

import com.badlogic.gdx.utils.Align;
import com.example.skirmish.rules.GameMap;
import com.example.skirmish.rules.Match;
import com.example.skirmish.rules.Side;
import dev.scenewire.net.Network;

/** The bar above the arena: the teams' scores and wins, the latest kill, the keys and the state of the connection. */
final class Hud {
    static final float HEIGHT = 80;
    static final float MARGIN = 14;
    static final float LOW_ROW = SkirmishGame.HEIGHT - 66;

    private static final float MIDDLE_ROW = SkirmishGame.HEIGHT - 42;
    private static final float TOP_ROW = SkirmishGame.HEIGHT - 17;
    private static final float WIDTH = SkirmishGame.WIDTH;
    private static final float TEAM_WIDTH = 200;

    private final GameMap map;
    private final Match match;
    private final Notice news = new Notice(3);
    private String connection = "";
    private float untilMeasuring;

    Hud(GameMap map, Match match) {
        this.map = map;
        this.match = match;
        map.arena().kills.subscribe(map.arena(), kill -> news.show(Palette.FLASH, kill.describe()));
    }

    String connection() {
        return connection;
    }

    void draw(Canvas canvas, float dt, String help) {
        untilMeasuring -= dt;
        if (untilMeasuring <= 0) {
            untilMeasuring = 0.5f;
            connection = describe(match.network());
        }
        canvas.fill(Palette.BACKGROUND, 1).rect(0, SkirmishGame.HEIGHT - HEIGHT, WIDTH, HEIGHT);
        drawTeam(canvas, Side.BLUE, MARGIN);
        drawTeam(canvas, Side.RED, MARGIN + TEAM_WIDTH + 6);
        news.draw(canvas, dt, 0.65f * WIDTH, TOP_ROW, Align.center);
        canvas.text(Palette.TEXT, map.arena().name, WIDTH - MARGIN, TOP_ROW, Align.right);
        canvas.text(Palette.FAINT_TEXT, help, MARGIN, MIDDLE_ROW, Align.left);
        canvas.text(Palette.FAINT_TEXT, connection, WIDTH - MARGIN, MIDDLE_ROW, Align.right);

        Side winner = map.referee().winner();
        if (winner != null) {
            float y = map.arena().height - 65;
            canvas.fill(Palette.BACKGROUND, 0.8f).rect(0, y - 25, WIDTH, 50);
            canvas.text(Palette.of(winner), winner + " wins on " + map.arena().name, WIDTH / 2, y, Align.center);
        }
    }

    private void drawTeam(Canvas canvas, Side side, float left) {
        String score = side + "   " + map.referee().score(side) + " of " + match.winningScore();
        canvas.fill(Palette.of(side), 0.2f).rect(left, TOP_ROW - 11, TEAM_WIDTH, 22);
        canvas.text(Palette.of(side), score, left + 7, TOP_ROW, Align.left);
        canvas.text(Palette.TEXT, "wins: " + match.team(side).wins(), left + TEAM_WIDTH - 7, TOP_ROW, Align.right);
    }

    private static String describe(Network network) {
        if (network.isWatching()) {
            return "replay";
        }
        if (network.isHost()) {
            return "hosting";
        }
        long ping = Math.round(1000 * network.localPlayer().roundTrip());
        return "ping " + ping + " ms, corrections " + network.corrections();
    }
}
