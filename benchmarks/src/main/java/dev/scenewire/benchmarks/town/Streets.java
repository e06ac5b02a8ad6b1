package dev.scenewire.benchmarks.town;

import java.util.Random;

/** The town's rules, which know no network. It grows with its objects, so a player has about a hundred in view. */
public final class Streets {
    public static final double ENTER_RANGE = 50;
    public static final double LEAVE_RANGE = 55;
    public static final double PRECISION = 0.01;

    /** How far a walker goes in a tick: 5 units a second, at 30 Hz. */
    private static final float STRIDE = 5f / 30;

    private static final double AREA_PER_OBJECT = 80;
    private static final float SHARPEST_TURN = 0.1f;

    public final float side;
    final Random random = new Random(1);

    public Streets(float side) {
        this.side = side;
    }

    public static float sideFor(int objects) {
        return (float) Math.sqrt(objects * AREA_PER_OBJECT);
    }

    public static float stepX(float heading) {
        return STRIDE * (float) Math.cos(heading);
    }

    public static float stepY(float heading) {
        return STRIDE * (float) Math.sin(heading);
    }

    /** Avatars keep this far from the edge, so that their whole view is in the town. */
    public float avatarMargin() {
        return (float) Math.min(LEAVE_RANGE, side / 4);
    }

    public boolean holds(float coordinate) {
        return coordinate >= 0 && coordinate <= side;
    }

    public float anyCoordinate(float margin) {
        return random.nextFloat(margin, side - margin);
    }

    public float anyHeading() {
        return (float) random.nextDouble(-Math.PI, Math.PI);
    }

    /** Wanders, and bounces off the margin, which keeps the crowd evenly spread. */
    public float steer(float x, float y, float heading, float margin) {
        double turned = heading + random.nextFloat(-SHARPEST_TURN, SHARPEST_TURN);
        return (float) Math.atan2(inwards(Math.sin(turned), y, margin), inwards(Math.cos(turned), x, margin));
    }

    private double inwards(double direction, float coordinate, float margin) {
        if (coordinate < margin) {
            return Math.abs(direction);
        }
        return coordinate > side - margin ? -Math.abs(direction) : direction;
    }
}
