package com.example.arena;

/** A place on the field. Scenewire has no transform, and a scene can write any record as a value. */
public record Point(float x, float y) {
    float distanceTo(Point other) {
        return (float) StrictMath.hypot(other.x - x, other.y - y);
    }

    Point towards(Point goal, float step) {
        float distance = distanceTo(goal);
        if (distance <= step) {
            return goal;
        }
        return new Point(x + (goal.x - x) * step / distance, y + (goal.y - y) * step / distance);
    }
}
