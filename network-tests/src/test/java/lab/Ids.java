package lab;

/** The numbers that docs/protocol.md gives to parts of the lab's scene. */
final class Ids {
    static final int HERO_OBJECT = 2;
    static final int KNIGHT_OBJECT = 4;
    static final int STATUE_OBJECT = 7;

    static final int RUNNER_OBJECT = 8;

    static final int HERO = 1;
    static final int KNIGHT = 3;
    static final int SAMPLES = 4;
    static final int RUNNER = 9;

    static final int HEALTH = 0;
    static final int ITEMS = 5;
    static final int GRUDGES = 8;
    static final int X = 10;
    static final int Y = 11;
    static final int AIM = 13;
    static final int NOTES = 16;
    static final int MARKS = 17;
    static final int TILES = 19;

    static final int RUNNER_X = 0;
    static final int STRIDE = 1;
    static final int HEADING = 2;
    static final int GAZE = 5;
    static final int AMMO = 6;
    static final int GEAR = 9;

    static final int SPARK = 0;
    static final int STEER = 1;

    static final int DRINK = 0;
    static final int SAY = 1;
    static final int COUNT = 2;
    static final int CARRY = 3;
    static final int CHEER = 5;
    static final int WAVE = 6;

    private Ids() {}
}
