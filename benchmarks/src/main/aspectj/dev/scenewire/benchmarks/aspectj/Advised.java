package dev.scenewire.benchmarks.aspectj;

/** What AspectJ's compiler advises. The writes are here because it advises a field's writer. */
public final class Advised {
    public int experience;

    public static void write(Tracked.Runner runner, Tracked.Door door, int tick) {
        runner.x += 1;
        runner.y -= 0.5f;
        runner.health = tick >> 4;
        door.open = (tick & 16) == 0;
    }

    public int gain(int points, int bonus) {
        experience += points + bonus;
        return experience;
    }
}
