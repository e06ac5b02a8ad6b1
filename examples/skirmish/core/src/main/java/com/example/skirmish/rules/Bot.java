package com.example.skirmish.rules;

import dev.scenewire.Serialized;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Plays a fighter that has no owner. It runs on the host and writes only inputs, so it obeys the players' rules. */
public class Bot extends MapBehaviour {
    private static final float QUARTER_TURN = (float) Math.PI / 2;
    private static final float SIGHT = 480;
    private static final float FIGHTING_DISTANCE = 240;

    @Serialized
    private Fighter fighter;

    /** In radians a second. */
    @Serialized
    private float turnSpeed;

    /** The most that it aims off, in radians. */
    @Serialized
    private float aimError;

    private final transient Random random = new Random();
    private transient float untilDecision;
    private transient float course;
    private transient float aimOffset;

    @Override
    protected void onStart() {
        setEnabled(isHost());
        // The same match plays out in the same way, which keeps tests repeatable.
        random.setSeed(fighter.name.hashCode());
    }

    @Override
    protected void onFixedUpdate(float dt) {
        Fighter enemy = nearestEnemyInSight();
        untilDecision -= dt;
        if (untilDecision <= 0 || isBlocked()) {
            decide(enemy);
        }
        fighter.moveX = (float) Math.cos(course);
        fighter.moveY = (float) Math.sin(course);

        float wanted = enemy == null ? course : angleTo(enemy.x, enemy.y) + aimOffset;
        float turn = (float) Math.IEEEremainder(wanted - fighter.aim, 2 * Math.PI);
        fighter.aim += Math.max(-turnSpeed * dt, Math.min(turn, turnSpeed * dt));
        fighter.trigger = enemy != null && Math.abs(turn) < aimError;
        if (fighter.trigger && hasRoomForARocket() && random.nextFloat() < dt) {
            fighter.launch = true;
        }
    }

    /** Circles an enemy, or else roams towards the middle. */
    private void decide(@Nullable Fighter enemy) {
        untilDecision = 0.4f + 0.6f * random.nextFloat();
        aimOffset = aimError * spread();
        if (isBlocked()) {
            course += 2 * QUARTER_TURN * spread();
        } else if (enemy == null) {
            course = angleTo(arena().width / 2, arena().height / 2) + QUARTER_TURN * spread();
        } else {
            float sideways = fighter.distanceTo(enemy.x, enemy.y) > FIGHTING_DISTANCE ? 0.5f : 1.2f;
            course = angleTo(enemy.x, enemy.y) + Math.copySign(QUARTER_TURN * sideways, spread());
        }
    }

    private @Nullable Fighter nearestEnemyInSight() {
        Fighter nearest = null;
        float least = SIGHT;
        for (Fighter other : arena().fighters) {
            float distance = fighter.distanceTo(other.x, other.y);
            boolean candidate = distance < least && other.isAlive() && other.side != fighter.side;
            if (candidate && arena().isExposed(other, fighter.x, fighter.y)) {
                nearest = other;
                least = distance;
            }
        }
        return nearest;
    }

    private boolean isBlocked() {
        return arena().distanceToWall(Ray.from(fighter.x, fighter.y, course)) < 3 * Fighter.RADIUS;
    }

    private boolean hasRoomForARocket() {
        Ray path = Ray.from(fighter.x, fighter.y, fighter.aim);
        return arena().cast(path, fighter.side).distance() > 2 * Rocket.BLAST_RADIUS;
    }

    private float angleTo(float x, float y) {
        return (float) Math.atan2(y - fighter.y, x - fighter.x);
    }

    /** A random number from -1 to 1. */
    private float spread() {
        return 2 * random.nextFloat() - 1;
    }
}
