package com.example.skirmish.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import java.util.zip.Deflater;

/** Draws shapes and text in the arena's coordinates, in the order of the calls. */
final class Canvas {
    private static final int SEGMENTS = 32;

    private final ShapeRenderer shapes = new ShapeRenderer();
    private final SpriteBatch batch = new SpriteBatch();
    private final BitmapFont font = new BitmapFont();
    private final Vector2 pointer = new Vector2();
    private final Viewport viewport;

    Canvas(float width, float height) {
        viewport = new FitViewport(width, height);
        font.getRegion().getTexture().setFilter(TextureFilter.Linear, TextureFilter.Linear);
    }

    void resize(int width, int height) {
        viewport.update(width, height, true);
        shapes.setProjectionMatrix(viewport.getCamera().combined);
        batch.setProjectionMatrix(viewport.getCamera().combined);
    }

    /** Where the mouse is. */
    Vector2 pointer() {
        return viewport.unproject(pointer.set(Gdx.input.getX(), Gdx.input.getY()));
    }

    void begin() {
        ScreenUtils.clear(Palette.BACKGROUND);
    }

    /** Returns the renderer, ready to fill shapes with this colour. */
    ShapeRenderer fill(Color color, float opacity) {
        if (!shapes.isDrawing()) {
            end();
            Gdx.gl.glEnable(GL20.GL_BLEND);
            // Leaves the window's own alpha as it is, so that screenshots are opaque.
            Gdx.gl.glBlendFuncSeparate(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA, GL20.GL_ZERO, GL20.GL_ONE);
            shapes.begin(ShapeRenderer.ShapeType.Filled);
        }
        shapes.setColor(color.r, color.g, color.b, opacity);
        return shapes;
    }

    void disc(Color color, float opacity, float x, float y, float radius) {
        fill(color, opacity).circle(x, y, radius, SEGMENTS);
    }

    /** Draws a share of a ring, clockwise from the top. */
    void ring(Color color, float opacity, float x, float y, float radius, float share) {
        float step = MathUtils.PI2 * share / SEGMENTS;
        for (int i = 0; i < SEGMENTS; i++) {
            float fromX = x + radius * MathUtils.sin(i * step);
            float fromY = y + radius * MathUtils.cos(i * step);
            float toX = x + radius * MathUtils.sin((i + 1) * step);
            float toY = y + radius * MathUtils.cos((i + 1) * step);
            fill(color, opacity).rectLine(fromX, fromY, toX, toY, 2);
        }
    }

    /** Draws the part of a ray from x, y that lies between two distances. */
    void spoke(Color color, float x, float y, float angle, float from, float to, float width) {
        float dx = MathUtils.cos(angle);
        float dy = MathUtils.sin(angle);
        fill(color, 1).rectLine(x + dx * from, y + dy * from, x + dx * to, y + dy * to, width);
    }

    /** Draws one line, with its middle at y. {@code align} says which of its ends, or its middle, is at x. */
    void text(Color color, String text, float x, float y, int align) {
        if (!batch.isDrawing()) {
            end();
            batch.setBlendFunctionSeparate(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA, GL20.GL_ZERO, GL20.GL_ONE);
            batch.begin();
        }
        font.setColor(color);
        font.draw(batch, text, x, y + font.getCapHeight() / 2, 0, align, false);
    }

    void end() {
        if (shapes.isDrawing()) {
            shapes.end();
        } else if (batch.isDrawing()) {
            batch.end();
        }
    }

    /** Saves the frame in the working folder, under the first free number. */
    void saveScreenshot() {
        FileHandle file;
        int number = 1;
        do {
            file = Gdx.files.local("skirmish-" + number++ + ".png");
        } while (file.exists());
        Pixmap frame = Pixmap.createFromFrameBuffer(
                0, 0, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
        try {
            PixmapIO.writePNG(file, frame, Deflater.BEST_SPEED, true);
            Gdx.app.log("Skirmish", "Saved " + file);
        } catch (GdxRuntimeException unwritable) {
            Gdx.app.error("Skirmish", "Could not save " + file, unwritable);
        } finally {
            frame.dispose();
        }
    }

    void dispose() {
        shapes.dispose();
        batch.dispose();
        font.dispose();
    }
}
