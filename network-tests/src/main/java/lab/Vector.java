package lab;

/** Like an engine's vector: mutable, and with no equals. */
final class Vector {
    float x;
    float y;

    @Override
    public String toString() {
        return "(" + x + ", " + y + ")";
    }
}
