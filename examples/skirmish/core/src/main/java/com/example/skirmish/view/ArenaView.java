package com.example.skirmish.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.utils.Align;
import com.example.skirmish.rules.Arena;
import com.example.skirmish.rules.Fighter;
import com.example.skirmish.rules.Rocket;
import com.example.skirmish.rules.Wall;

/** Draws the floor, the walls, the fighters and the rockets. */
final class ArenaView {
    static final float BARREL = Fighter.RADIUS + 10;

    private static final int TILE = 40;

    private final Arena arena;

    ArenaView(Arena arena) {
        this.arena = arena;
    }

    void draw(Canvas canvas) {
        drawFloor(canvas);
        drawWalls(canvas);
        for (Rocket rocket : arena.rockets) {
            if (rocket.isFlying()) {
                drawRocket(canvas, rocket.shownX, rocket.shownY, rocket.heading());
            }
        }
        for (Fighter fighter : arena.fighters) {
            if (fighter.isAlive()) {
                drawFighter(canvas, fighter);
            } else if (fighter.isLocal()) {
                float waited = 1 - fighter.respawnWait() / Fighter.RESPAWN_SECONDS;
                canvas.disc(Palette.of(fighter), 0.25f, fighter.shownX, fighter.shownY, Fighter.RADIUS);
                canvas.ring(Palette.of(fighter), 1, fighter.shownX, fighter.shownY, Fighter.RADIUS + 5, waited);
            }
        }
    }

    /** A ring trails what this peer predicts, and leads what it interpolates. */
    void drawHostPositions(Canvas canvas) {
        for (Fighter fighter : arena.fighters) {
            if (fighter.isAlive()) {
                canvas.fill(Palette.TEXT, 0.4f)
                        .rectLine(fighter.shownX, fighter.shownY, fighter.hostX, fighter.hostY, 1.5f);
                canvas.disc(Palette.of(fighter), 0.2f, fighter.hostX, fighter.hostY, Fighter.RADIUS);
                canvas.ring(Palette.TEXT, 0.9f, fighter.hostX, fighter.hostY, Fighter.RADIUS, 1);
            }
        }
        for (Rocket rocket : arena.rockets) {
            if (rocket.isFlying() && rocket.hostX != 0) {
                canvas.ring(Palette.TEXT, 0.9f, rocket.hostX, rocket.hostY, 6, 1);
            }
        }
    }

    void drawNames(Canvas canvas) {
        for (Fighter fighter : arena.fighters) {
            if (fighter.isAlive()) {
                float y = fighter.shownY + side(fighter) * (Fighter.RADIUS + 24);
                String label = fighter.name() + "  " + fighter.score();
                canvas.text(
                        fighter.isLocal() ? Palette.TEXT : Palette.of(fighter), label, fighter.shownX, y, Align.center);
            }
        }
    }

    private void drawFloor(Canvas canvas) {
        canvas.fill(Palette.FLOOR, 1).rect(0, 0, arena.width, arena.height);
        for (int x = TILE; x < arena.width; x += TILE) {
            canvas.fill(Palette.GRID, 1).rect(x, 0, 1, arena.height);
        }
        for (int y = TILE; y < arena.height; y += TILE) {
            canvas.fill(Palette.GRID, 1).rect(0, y, arena.width, 1);
        }
    }

    /** Draws layer by layer, so that walls which touch look like one. */
    private void drawWalls(Canvas canvas) {
        drawWallLayer(canvas, Color.BLACK, 0.3f, 6, 0);
        drawWallLayer(canvas, Palette.WALL_EDGE, 1, 0, 0);
        drawWallLayer(canvas, Palette.WALL, 1, 0, 2);
    }

    private void drawWallLayer(Canvas canvas, Color color, float opacity, float shift, float inset) {
        for (Wall wall : arena.walls) {
            float width = wall.right - wall.left - 2 * inset;
            float height = wall.top - wall.bottom - 2 * inset;
            canvas.fill(color, opacity).rect(wall.left + inset + shift, wall.bottom + inset - shift, width, height);
        }
    }

    private void drawFighter(Canvas canvas, Fighter fighter) {
        float x = fighter.shownX;
        float y = fighter.shownY;
        Color color = Palette.of(fighter);
        canvas.disc(Color.BLACK, 0.35f, x + 3, y - 4, Fighter.RADIUS);
        if (fighter.isLocal()) {
            float loaded = 1 - fighter.rocketWait() / Fighter.ROCKET_SECONDS;
            canvas.ring(loaded == 1 ? Palette.FIRE : Palette.FAINT_TEXT, 0.9f, x, y, Fighter.RADIUS + 4, loaded);
        }
        canvas.disc(color, 1, x, y, Fighter.RADIUS);
        canvas.spoke(Palette.BACKGROUND, x, y, fighter.shownFacing, 0, BARREL + 1, 8);
        canvas.disc(Palette.BACKGROUND, 1, x, y, 7);
        canvas.spoke(Palette.TEXT, x, y, fighter.shownFacing, 0, BARREL, 4);
        canvas.disc(Palette.TEXT, 1, x, y, 4.5f);

        float barY = y + side(fighter) * (Fighter.RADIUS + 11) - 2;
        canvas.fill(Palette.BACKGROUND, 0.9f).rect(x - 17, barY - 1, 34, 6);
        canvas.fill(color, 1).rect(x - 16, barY, 32f * fighter.health() / Fighter.FULL_HEALTH, 4);
        canvas.fill(Palette.TEXT, 1).rect(x - 16, barY + 2, 32f * fighter.armour() / Fighter.FULL_ARMOUR, 2);
    }

    private static void drawRocket(Canvas canvas, float x, float y, float heading) {
        canvas.disc(Palette.FIRE, 0.15f, x, y, 13);
        canvas.spoke(Palette.FIRE, x, y, heading, -20, -10, 4);
        canvas.spoke(Palette.FAINT_TEXT, x, y, heading, -12, -8, 11);
        canvas.spoke(Palette.TEXT, x, y, heading, -10, 0, 7);
        canvas.disc(Palette.FIRE, 1, x, y, 3.5f);
    }

    /** 1 where the name and the health go above a fighter, and -1 where there is no room for that. */
    private int side(Fighter fighter) {
        return fighter.shownY < arena.height - 50 ? 1 : -1;
    }
}
