package com.example.skirmish.rules;

import dev.scenewire.net.Sync;
import org.jspecify.annotations.Nullable;

/**
 * A predicted spawn: its shooter sees it leave at once, and the host's rocket then takes that instance over. The
 * shooter also predicts its burst on a wall. Only the host knows where the fighters are now, so it alone finds those.
 */
public class Rocket extends MapBehaviour {
    public static final float BLAST_RADIUS = 80;

    static final float SPEED = 460;
    static final int BLAST_DAMAGE = 75;

    private static final float BLAST_PUSH = 620;
    /** A burst stays this far from a wall, so that the wall does not shield those on the rocket's own side. */
    private static final float NOSE = 2;

    @Sync(predict = true, interpolate = true)
    float x, y;

    @Sync(predict = true)
    float heading;

    @Sync(predict = true)
    boolean burst;

    /** The host's position as it last arrived, or 0, 0 while the host has not moved this rocket. */
    @Sync(unreliable = true, precision = 0.1)
    public float hostX, hostY;

    /** Where to draw it. */
    public transient float shownX, shownY;

    private transient @Nullable Fighter shooter;
    private transient Side side = Side.BLUE;
    private transient boolean blastShown;

    public float heading() {
        return heading;
    }

    /** False once this peer has shown the blast. The shooter does so before the host removes the rocket. */
    public boolean isFlying() {
        return !blastShown;
    }

    void launchFrom(Fighter fighter) {
        shooter = fighter;
        side = fighter.side;
        x = fighter.x;
        y = fighter.y;
        heading = fighter.facing;
    }

    @Override
    protected void onSimulate(float dt) {
        if (burst) {
            return;
        }
        Arena arena = arena();
        Ray path = Ray.from(x, y, heading);
        float room = (isHost() ? arena.cast(path, side).distance() : arena.distanceToWall(path)) - NOSE;
        float flown = Math.min(SPEED * dt, room);
        x = path.xAt(flown);
        y = path.yAt(flown);
        burst = flown == room;
        if (burst && !network().isReplaying()) {
            showBlast();
        }
        if (isHost()) {
            hostX = x;
            hostY = y;
            if (burst) {
                splash();
                destroy();
            }
        }
    }

    /** Harms and pushes the enemies in reach, and the shooter too, and the nearer the more. */
    private void splash() {
        for (Fighter fighter : arena().fighters) {
            float strength = 1 - Math.max(0, fighter.distanceTo(x, y) - Fighter.RADIUS) / BLAST_RADIUS;
            boolean target = fighter.isAlive() && (fighter.side != side || fighter.equals(shooter));
            if (strength > 0 && shooter != null && target && arena().isExposed(fighter, x, y)) {
                fighter.hurt(Math.round(BLAST_DAMAGE * strength), shooter);
                fighter.push((float) Math.atan2(fighter.y - y, fighter.x - x), BLAST_PUSH * strength);
            }
        }
    }

    private void showBlast() {
        if (!blastShown) {
            blastShown = true;
            shownX = x;
            shownY = y;
            arena().blasts.emit(this);
        }
    }

    @Override
    protected void onStart() {
        arena().rockets.add(this);
    }

    @Override
    protected void onPreRender() {
        shownX = x;
        shownY = y;
    }

    @Override
    protected void onDestroy() {
        arena().rockets.remove(this);
        // For those who interpolate the rocket, this is the moment at which it is drawn arriving.
        if (burst) {
            showBlast();
        }
    }
}
