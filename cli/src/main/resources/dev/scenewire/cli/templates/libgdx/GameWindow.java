package game;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;

/** Ticks a world once a frame, steers this player's hero and draws the result. The middle is at 0, 0. */
public class GameWindow extends ApplicationAdapter {
    private final MainRoot root;
    private final Viewport viewport = new FitViewport(640, 480);
    private ShapeRenderer shapes;
    private SpriteBatch batch;
    private BitmapFont font;
    private Hero mine;
    private String problem;

    public GameWindow(MainRoot root) {
        this.root = root;
        root.lobby().entered.subscribe(root.lobby(), hero -> mine = hero);
        root.lobby().dropped.subscribe(root.lobby(), cause -> problem = cause.detail());
    }

    @Override
    public void create() {
        shapes = new ShapeRenderer();
        batch = new SpriteBatch();
        font = new BitmapFont();
    }

    @Override
    public void resize(int width, int height) {
        viewport.update(width, height);
    }

    @Override
    public void render() {
        if (mine != null && problem == null) {
            mine.moveX = held(Keys.RIGHT) - held(Keys.LEFT);
            mine.moveY = held(Keys.UP) - held(Keys.DOWN);
        }
        root.world().tick(Gdx.graphics.getDeltaTime());
        root.world().preRender();

        ScreenUtils.clear(0.1f, 0.11f, 0.15f, 1);
        shapes.setProjectionMatrix(viewport.getCamera().combined);
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        draw(shapes);
        shapes.end();
        batch.setProjectionMatrix(viewport.getCamera().combined);
        batch.begin();
        font.draw(batch, problem == null ? caption() : problem, -300, 220, 600, Align.center, true);
        batch.end();
    }

    @Override
    public void dispose() {
        root.world().close();
        shapes.dispose();
        batch.dispose();
        font.dispose();
    }

    private void draw(ShapeRenderer shapes) {
        for (Hero hero : root.lobby().heroes) {
            shapes.setColor(hero == mine ? Color.SKY : Color.CORAL);
            shapes.circle(hero.shownX, hero.shownY, 16);
        }
    }

    private String caption() {
        return mine == null ? "Connecting" : "Move with the arrow keys";
    }

    private static int held(int key) {
        return Gdx.input.isKeyPressed(key) ? 1 : 0;
    }
}
