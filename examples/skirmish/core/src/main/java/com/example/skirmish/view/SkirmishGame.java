package com.example.skirmish.view;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.utils.Align;
import com.example.skirmish.rules.GameMap;
import com.example.skirmish.rules.Match;
import com.example.skirmish.rules.SkirmishRoot;
import dev.scenewire.Root;
import dev.scenewire.World;
import dev.scenewire.net.Disconnect;
import org.jspecify.annotations.Nullable;

/** The libGDX application. Each frame it reads the keys, ticks the world and draws the scene that the world is in. */
@SuppressWarnings("NullAway.Init") // There is no graphics context until create().
public final class SkirmishGame extends ApplicationAdapter {
    public static final int WIDTH = 960;
    public static final int HEIGHT = 640;

    private final World world;
    private Canvas canvas;
    private @Nullable Root shown;
    private Screen screen;
    private String title = "";

    public SkirmishGame(World world) {
        this.world = world;
    }

    @Override
    public void create() {
        canvas = new Canvas(WIDTH, HEIGHT);
        followScene();
    }

    @Override
    public void resize(int width, int height) {
        canvas.resize(width, height);
    }

    @Override
    public void render() {
        float dt = Gdx.graphics.getDeltaTime();
        screen.handleInput(canvas);
        world.tick(dt);
        world.preRender();
        followScene();

        canvas.begin();
        screen.draw(canvas, dt);
        String problem = connectionProblem();
        if (problem != null) {
            canvas.fill(Palette.BACKGROUND, 0.85f).rect(0, 0, WIDTH, HEIGHT);
            // A cause can be too long for one line, so each of its sentences gets its own.
            canvas.text(Palette.TEXT, problem.replace(". ", ".\n"), WIDTH / 2f, HEIGHT / 2f, Align.center);
        }
        canvas.end();
        setTitle(problem == null ? screen.summary() : problem);
        handleWindowKeys();
    }

    @Override
    public void dispose() {
        world.close();
        canvas.dispose();
    }

    /** Any tick may bring another scene, and each scene has a new root. */
    private void followScene() {
        Root root = world.root();
        if (!root.equals(shown)) {
            shown = root;
            GameMap map = GameMap.of(root);
            screen = map == null ? new LobbyScreen((SkirmishRoot) root) : new MapScreen(map, Match.of(world));
        }
    }

    private @Nullable String connectionProblem() {
        Disconnect end = world.network().disconnect();
        if (end != null) {
            // A restarted host has the teams from its save, but no place for a player to resume.
            return end.reason() == Disconnect.Reason.BAD_TOKEN
                    ? "The host no longer has your place. Join again under the same name."
                    : end.detail();
        }
        return world.network().isConnected() ? null : "Connecting";
    }

    private void setTitle(String wanted) {
        if (!title.equals(wanted)) {
            title = wanted;
            Gdx.graphics.setTitle("Skirmish - " + title);
        }
    }

    private void handleWindowKeys() {
        if (Gdx.input.isKeyJustPressed(Keys.F12)) {
            canvas.saveScreenshot();
        }
        if (Gdx.input.isKeyJustPressed(Keys.ESCAPE)) {
            Gdx.app.exit();
        }
    }
}
