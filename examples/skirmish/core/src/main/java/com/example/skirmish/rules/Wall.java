package com.example.skirmish.rules;

/** A rectangle that stops fighters, shots and blasts. Every peer has it from the scene, so nothing is synced. */
public class Wall extends MapBehaviour {
    public float left, bottom, right, top;

    @Override
    protected void onStart() {
        arena().walls.add(this);
    }

    @Override
    protected void onDestroy() {
        arena().walls.remove(this);
    }

    /** Whether a square with this centre reaches into the wall. Touching it does not count. */
    boolean overlaps(float x, float y, float halfSide) {
        return x > left - halfSide && x < right + halfSide && y > bottom - halfSide && y < top + halfSide;
    }
}
