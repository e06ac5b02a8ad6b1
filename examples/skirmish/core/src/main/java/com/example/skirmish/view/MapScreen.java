package com.example.skirmish.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.example.skirmish.rules.GameMap;
import com.example.skirmish.rules.Match;
import dev.scenewire.net.Replay;

/** One round on a map. */
final class MapScreen implements Screen {
    private static final String LEGEND = "White rings: the host's positions, as they last arrived";

    private final String name;
    private final ArenaView arena;
    private final Effects effects;
    private final Hud hud;
    private final Controls controls;
    private boolean showingHost;

    MapScreen(GameMap map, Match match) {
        name = map.arena().name;
        arena = new ArenaView(map.arena());
        effects = new Effects(map.arena());
        hud = new Hud(map, match);
        Replay replay = match.network().replay();
        controls = replay == null ? new PlayerControls(map, match) : new ReplayControls(replay);
    }

    @Override
    public void handleInput(Canvas canvas) {
        showingHost ^= Gdx.input.isKeyJustPressed(Keys.T);
        controls.handleInput(canvas);
    }

    @Override
    public void draw(Canvas canvas, float dt) {
        effects.update(dt);
        arena.draw(canvas);
        effects.draw(canvas);
        if (showingHost) {
            arena.drawHostPositions(canvas);
        }
        arena.drawNames(canvas);
        hud.draw(canvas, dt, showingHost ? LEGEND : controls.help());
        controls.draw(canvas, dt);
    }

    @Override
    public String summary() {
        return name + ", " + controls.summary() + ", " + hud.connection();
    }
}
