package com.example.skirmish.rules;

/** A half-line whose direction has the length 1. A distance along it is infinite where it misses. */
record Ray(float x, float y, float dx, float dy) {
    static final float MISS = Float.POSITIVE_INFINITY;

    /** Uses {@link StrictMath}, so that every machine computes the same direction and predicts what the host does. */
    static Ray from(float x, float y, float angle) {
        return new Ray(x, y, (float) StrictMath.cos(angle), (float) StrictMath.sin(angle));
    }

    float xAt(float distance) {
        return x + dx * distance;
    }

    float yAt(float distance) {
        return y + dy * distance;
    }

    float distanceTo(Wall wall) {
        // The ray is inside the wall where it is between both pairs of sides.
        float toLeft = (wall.left - x) / dx;
        float toRight = (wall.right - x) / dx;
        float toBottom = (wall.bottom - y) / dy;
        float toTop = (wall.top - y) / dy;
        float enter = Math.max(Math.min(toLeft, toRight), Math.min(toBottom, toTop));
        float leave = Math.min(Math.max(toLeft, toRight), Math.max(toBottom, toTop));
        return enter <= leave && leave > 0 ? Math.max(enter, 0) : MISS;
    }

    float distanceTo(Fighter fighter) {
        float along = (fighter.x - x) * dx + (fighter.y - y) * dy;
        float aside = (fighter.y - y) * dx - (fighter.x - x) * dy;
        if (along < 0 || Math.abs(aside) > Fighter.RADIUS) {
            return MISS;
        }
        return Math.max(0, along - (float) Math.sqrt(Fighter.RADIUS * Fighter.RADIUS - aside * aside));
    }
}
