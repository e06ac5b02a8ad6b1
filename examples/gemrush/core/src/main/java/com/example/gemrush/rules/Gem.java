package com.example.gemrush.rules;

import com.badlogic.gdx.math.Vector2;
import dev.scenewire.Serialized;
import dev.scenewire.WirePool;
import dev.scenewire.kit.Timer;
import dev.scenewire.net.Sync;
import java.util.Random;

/** A pickup. Once taken, it grows again somewhere else. */
public class Gem extends RushBehaviour {
    private static final int[] VALUES = {1, 1, 1, 1, 1, 1, 1, 3, 3, 5};
    private static final float MARGIN = 50;

    @Serialized
    private Spot opening;

    @Serialized
    private int openingValue;

    @Serialized
    private float regrowthSeconds;

    @WirePool
    private Timer regrowth;

    @Sync
    private Vector2 place = new Vector2();

    @Sync
    private int value;

    public Vector2 place() {
        return place;
    }

    /** Its points, or 0 while it is not there. */
    public int value() {
        return value;
    }

    @Override
    protected void onStart() {
        if (isHost()) {
            root().match().phases().entered.subscribe(this, this::follow);
            regrowth.finished.subscribe(this, timer -> regrow(root().referee().dice));
        }
    }

    /** For the host: takes it away, and returns its points. */
    int take() {
        int taken = value;
        value = 0;
        // The more players, the sooner, so that there is always something to run for.
        regrowth.start(regrowthSeconds / root().roster().standings().size());
        return taken;
    }

    private void follow(Phase phase) {
        if (phase == Phase.COUNTDOWN) {
            place.set(opening.x(), opening.y());
            value = openingValue;
        } else if (phase != Phase.PLAYING) {
            regrowth.stop();
            value = 0;
        }
    }

    private void regrow(Random dice) {
        place.x = (dice.nextFloat() - 0.5f) * (Arena.WIDTH - 2 * MARGIN);
        place.y = (dice.nextFloat() - 0.5f) * (Arena.HEIGHT - 2 * MARGIN);
        value = VALUES[dice.nextInt(VALUES.length)];
    }
}
