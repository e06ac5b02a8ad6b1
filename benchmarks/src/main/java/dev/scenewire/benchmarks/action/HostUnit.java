package dev.scenewire.benchmarks.action;

/** A unit on a hand-written host. Its values are rounded once for each move, however many clients get them. */
final class HostUnit {
    final int id;
    float x;
    float y;
    int stepsX;
    int stepsY;
    int stepsHeading;
    int movedAt;
    int cell = -1;
    int indexInCell;

    HostUnit(int id) {
        this.id = id;
    }

    void moveTo(float newX, float newY, float heading, int tick) {
        x = newX;
        y = newY;
        stepsX = Script.toSteps(newX);
        stepsY = Script.toSteps(newY);
        stepsHeading = Script.toSteps(heading);
        movedAt = tick;
    }

    boolean isWithin(double range, double eyeX, double eyeY) {
        double dx = x - eyeX;
        double dy = y - eyeY;
        return dx * dx + dy * dy <= range * range;
    }
}
