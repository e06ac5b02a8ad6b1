package com.example.skirmish.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.utils.Align;
import dev.scenewire.net.Replay;
import java.util.Locale;

/** Pauses a replay, sets its speed and seeks in it, and draws its timeline. */
final class ReplayControls implements Controls {
    private static final double SEEK_SECONDS = 5;
    private static final double SLOWEST = 0.25;
    private static final double FASTEST = 8;
    private static final float TIMELINE_WIDTH = 700;

    private final Replay replay;

    ReplayControls(Replay replay) {
        this.replay = replay;
    }

    @Override
    public void handleInput(Canvas canvas) {
        if (Gdx.input.isKeyJustPressed(Keys.SPACE)) {
            replay.setPaused(!replay.isPaused());
        }
        if (Gdx.input.isKeyJustPressed(Keys.UP)) {
            replay.setSpeed(Math.min(replay.speed() * 2, FASTEST));
        }
        if (Gdx.input.isKeyJustPressed(Keys.DOWN)) {
            replay.setSpeed(Math.max(replay.speed() / 2, SLOWEST));
        }
        if (Gdx.input.isKeyJustPressed(Keys.LEFT)) {
            replay.seek(replay.position() - SEEK_SECONDS);
        }
        if (Gdx.input.isKeyJustPressed(Keys.RIGHT)) {
            replay.seek(replay.position() + SEEK_SECONDS);
        }
        boolean clicking = Gdx.input.isButtonJustPressed(Buttons.LEFT) || Gdx.input.isButtonPressed(Buttons.LEFT);
        if (clicking && Math.abs(canvas.pointer().y - Hud.LOW_ROW) < 14) {
            replay.seek(replay.length() * (canvas.pointer().x - Hud.MARGIN) / TIMELINE_WIDTH);
        }
    }

    @Override
    public void draw(Canvas canvas, float dt) {
        float played = replay.length() == 0 ? 0 : (float) (TIMELINE_WIDTH * replay.position() / replay.length());
        canvas.fill(Palette.WALL, 1).rect(Hud.MARGIN, Hud.LOW_ROW - 3, TIMELINE_WIDTH, 6);
        canvas.fill(Palette.SUCCESS, 1).rect(Hud.MARGIN, Hud.LOW_ROW - 3, played, 6);
        canvas.disc(Palette.TEXT, 1, Hud.MARGIN + played, Hud.LOW_ROW, 6);
        canvas.text(Palette.TEXT, summary(), SkirmishGame.WIDTH - Hud.MARGIN, Hud.LOW_ROW, Align.right);
    }

    @Override
    public String help() {
        return "Space: pause    Up, down: speed    Left, right or the timeline: seek";
    }

    @Override
    public String summary() {
        String pace = replay.isPaused() ? "paused" : "speed " + replay.speed();
        return String.format(Locale.ROOT, "%.0f s of %.0f, %s", replay.position(), replay.length(), pace);
    }
}
