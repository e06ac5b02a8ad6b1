package com.example.skirmish.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.utils.Align;
import com.example.skirmish.rules.Match;
import com.example.skirmish.rules.Side;
import com.example.skirmish.rules.SkirmishRoot;
import com.example.skirmish.rules.Team;
import dev.scenewire.World;
import dev.scenewire.kit.ReadyCheck;
import dev.scenewire.net.Player;

/** The two teams, and who in them is ready. */
final class LobbyScreen implements Screen {
    private static final float COLUMN_WIDTH = 260;
    private static final float ROW_HEIGHT = 30;
    private static final float TOP = 460;

    private final World world;
    private final ReadyCheck check;

    LobbyScreen(SkirmishRoot root) {
        world = root.world();
        check = root.lobby().check;
    }

    @Override
    public void handleInput(Canvas canvas) {
        if (Gdx.input.isKeyJustPressed(Keys.ENTER)) {
            check.setReady(!check.isReady(world.network().localPlayer()));
        }
    }

    @Override
    public void draw(Canvas canvas, float dt) {
        Match match = Match.find(world);
        if (match == null) {
            return;
        }
        float middle = SkirmishGame.WIDTH / 2f;
        String goal = "The first team to score " + match.winningScore() + " wins the map";
        canvas.text(Palette.TEXT, goal, middle, TOP + 60, Align.center);
        drawTeam(canvas, match.team(Side.BLUE), middle - COLUMN_WIDTH - 15);
        drawTeam(canvas, match.team(Side.RED), middle + 15);
        canvas.text(Palette.FLASH, "Press Enter when you are ready", middle, 110, Align.center);
    }

    @Override
    public String summary() {
        return "lobby, " + check.readyCount() + " of " + check.players().size() + " ready";
    }

    private void drawTeam(Canvas canvas, Team team, float left) {
        canvas.fill(Palette.FLOOR, 1).rect(left, TOP - 10 * ROW_HEIGHT, COLUMN_WIDTH, 10 * ROW_HEIGHT);
        canvas.fill(Palette.of(team.side), 1).rect(left, TOP - ROW_HEIGHT / 2, COLUMN_WIDTH, ROW_HEIGHT);
        canvas.text(Palette.BACKGROUND, team.side.toString(), left + COLUMN_WIDTH / 2, TOP, Align.center);
        int row = 1;
        for (Player player : team.players()) {
            String state = player.isAway() ? "away" : check.isReady(player) ? "ready" : "not ready";
            drawMember(canvas, player.name() + (player.isLocal() ? " (you)" : ""), state, left, row++);
        }
        for (String bot : team.bots()) {
            drawMember(canvas, bot, "bot", left, row++);
        }
    }

    private static void drawMember(Canvas canvas, String name, String state, float left, int row) {
        float y = TOP - 5 - row * ROW_HEIGHT;
        canvas.text(Palette.TEXT, name, left + 14, y, Align.left);
        canvas.text(Palette.FAINT_TEXT, state, left + COLUMN_WIDTH - 14, y, Align.right);
    }
}
