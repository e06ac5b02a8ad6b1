package com.example.skirmish.view;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.math.Vector2;
import com.example.skirmish.rules.Fighter;
import com.example.skirmish.rules.SkirmishRoot;

/** The libGDX application. Each frame it writes the inputs, ticks the world and draws it. */
@SuppressWarnings("NullAway.Init") // There is no graphics context until create().
public final class SkirmishGame extends ApplicationAdapter {
    private final SkirmishRoot root;
    private final ArenaView arena;
    private final Effects effects;
    private final Hud hud;
    private Canvas canvas;
    private boolean showingHost;
    private String title = "";

    public SkirmishGame(SkirmishRoot root) {
        this.root = root;
        arena = new ArenaView(root.arena());
        effects = new Effects(root.arena());
        hud = new Hud(root.arena(), root.referee());
    }

    @Override
    public void create() {
        canvas = new Canvas(root.arena().width, root.arena().height + Hud.HEIGHT);
    }

    @Override
    public void resize(int width, int height) {
        canvas.resize(width, height);
    }

    @Override
    public void render() {
        float dt = Gdx.graphics.getDeltaTime();
        Fighter mine = root.arena().localFighter();
        if (mine != null) {
            steer(mine);
        }
        root.world().tick(dt);
        root.world().preRender();
        effects.update(dt);
        hud.update(dt);
        draw();
        handleWindowKeys();
        if (!title.equals(hud.summary())) {
            title = hud.summary();
            Gdx.graphics.setTitle("Skirmish - " + title);
        }
    }

    @Override
    public void dispose() {
        root.world().close();
        canvas.dispose();
    }

    private void steer(Fighter mine) {
        mine.moveX = held(Keys.D, Keys.RIGHT) - held(Keys.A, Keys.LEFT);
        mine.moveY = held(Keys.W, Keys.UP) - held(Keys.S, Keys.DOWN);
        Vector2 pointer = canvas.pointer();
        mine.aim = (float) Math.atan2(pointer.y - mine.shownY, pointer.x - mine.shownX);
        mine.trigger = Gdx.input.isButtonPressed(Buttons.LEFT);
        // A frame may have no step. Writing false would then lose the press, so a pulse is left to clear itself.
        if (Gdx.input.isButtonJustPressed(Buttons.LEFT)) {
            mine.shoot = true;
        }
        if (Gdx.input.isButtonJustPressed(Buttons.RIGHT) || Gdx.input.isKeyJustPressed(Keys.SPACE)) {
            mine.launch = true;
        }
    }

    private void draw() {
        canvas.begin();
        arena.draw(canvas);
        effects.draw(canvas);
        if (showingHost) {
            arena.drawHostPositions(canvas);
        }
        arena.drawNames(canvas);
        hud.draw(canvas, showingHost);
        canvas.end();
    }

    private void handleWindowKeys() {
        showingHost ^= Gdx.input.isKeyJustPressed(Keys.T);
        if (Gdx.input.isKeyJustPressed(Keys.F12)) {
            canvas.saveScreenshot();
        }
        if (Gdx.input.isKeyJustPressed(Keys.ESCAPE)) {
            Gdx.app.exit();
        }
    }

    private static int held(int key, int alternative) {
        return Gdx.input.isKeyPressed(key) || Gdx.input.isKeyPressed(alternative) ? 1 : 0;
    }
}
