package lab;

/** A record that refuses some values. */
record Point(float x, float y) {
    Point {
        if (Float.isNaN(x)) {
            throw new IllegalArgumentException("x is no number");
        }
    }
}
