package com.example.skirmish.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.example.skirmish.rules.Arena;
import com.example.skirmish.rules.Fighter;
import com.example.skirmish.rules.Rocket;
import dev.scenewire.net.Replay;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tracers, sparks, smoke and blasts. They are local to this window, and the rules know nothing of them. */
final class Effects {
    private static final float SECONDS_BETWEEN_PUFFS = 0.015f;

    private interface Drawing {
        /** {@code age} runs from 0 to 1. */
        void draw(Canvas canvas, float age);
    }

    private record Effect(double start, float seconds, Drawing drawing) {}

    private final Arena arena;
    private final List<Effect> effects = new ArrayList<>();
    private final @Nullable Replay replay;
    private double now;
    private double nextPuff;

    Effects(Arena arena) {
        this.arena = arena;
        replay = arena.network().replay();
        arena.shots.subscribe(arena, this::addShot);
        arena.blasts.subscribe(arena, rocket -> addBlast(rocket.shownX, rocket.shownY));
        arena.kills.subscribe(arena, kill -> addDeath(kill.victim()));
    }

    void update(float dt) {
        effects.removeIf(effect -> now >= effect.start + effect.seconds);
        if (now >= nextPuff) {
            nextPuff = now + SECONDS_BETWEEN_PUFFS;
            arena.rockets.stream().filter(Rocket::isFlying).forEach(this::addPuff);
        }
        now += dt * speed();
    }

    /** Effects stop and speed up with a replay. */
    private double speed() {
        if (replay == null) {
            return 1;
        }
        return replay.isPaused() ? 0 : replay.speed();
    }

    void draw(Canvas canvas) {
        for (Effect effect : effects) {
            effect.drawing.draw(canvas, (float) Math.min(1, (now - effect.start) / effect.seconds));
        }
    }

    private void addShot(Arena.Shot shot) {
        Fighter shooter = shot.shooter();
        Vector2 muzzle = new Vector2(shot.x() - shooter.shownX, shot.y() - shooter.shownY)
                .limit(ArenaView.BARREL)
                .add(shooter.shownX, shooter.shownY);
        add(0.22f, (canvas, age) -> {
            float left = 1 - age;
            canvas.fill(Palette.of(shooter), 0.4f * left).rectLine(muzzle.x, muzzle.y, shot.x(), shot.y(), 5 * left);
            canvas.fill(Palette.FLASH, left * left).rectLine(muzzle.x, muzzle.y, shot.x(), shot.y(), 1.5f);
            canvas.disc(Palette.FLASH, left, muzzle.x, muzzle.y, 7 * left * left);
        });
        addSparks(shot.hit() ? Palette.FIRE : Palette.FAINT_TEXT, shot.x(), shot.y(), shot.hit() ? 9 : 4, 28);
    }

    private void addPuff(Rocket rocket) {
        float x = rocket.shownX - 20 * MathUtils.cos(rocket.heading()) + MathUtils.random(-2f, 2f);
        float y = rocket.shownY - 20 * MathUtils.sin(rocket.heading()) + MathUtils.random(-2f, 2f);
        add(0.45f, (canvas, age) -> canvas.disc(Palette.FAINT_TEXT, 0.3f * (1 - age), x, y, 3 + 6 * age));
    }

    private void addBlast(float x, float y) {
        add(0.5f, (canvas, age) -> {
            float radius = Rocket.BLAST_RADIUS * Interpolation.pow3Out.apply(age);
            canvas.disc(Palette.FIRE, 0.35f * (1 - age), x, y, radius);
            canvas.disc(Palette.FIRE, 0.8f * (1 - age), x, y, 0.65f * radius);
            canvas.disc(Palette.FLASH, 1 - age, x, y, 0.6f * radius * (1 - age));
            canvas.ring(Palette.FLASH, 1 - age, x, y, radius, 1);
        });
        addSparks(Palette.FLASH, x, y, 18, 1.4f * Rocket.BLAST_RADIUS);
    }

    private void addDeath(Fighter victim) {
        float x = victim.shownX;
        float y = victim.shownY;
        add(4, (canvas, age) -> canvas.disc(Palette.of(victim), 0.2f * (1 - age), x, y, Fighter.RADIUS));
        addSparks(Palette.of(victim), x, y, 36, 80);
    }

    private void addSparks(Color color, float x, float y, int count, float reach) {
        for (int i = 0; i < count; i++) {
            Vector2 flight = new Vector2().setToRandomDirection().scl(reach * MathUtils.random(0.3f, 1));
            add(MathUtils.random(0.25f, 0.6f), (canvas, age) -> {
                float flown = Interpolation.pow2Out.apply(age);
                canvas.fill(color, 1 - age).rect(x + flight.x * flown - 1.5f, y + flight.y * flown - 1.5f, 3, 3);
            });
        }
    }

    private void add(float seconds, Drawing drawing) {
        // A seek passes over the blasts on its way, and they would all show at once.
        if (replay == null || !replay.isSeeking()) {
            effects.add(new Effect(now, seconds, drawing));
        }
    }
}
