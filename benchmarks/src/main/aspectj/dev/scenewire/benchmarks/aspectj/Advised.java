package dev.scenewire.benchmarks.aspectj;

/** The wrapper benchmarks' hero, for AspectJ's compiler. The loops are here because it advises a field's writer. */
public final class Advised {
    public int health;
    public long lost;
    private int experience;

    public static void writeAll(Advised[] heroes, int[] values, int shift) {
        for (int i = 0; i < heroes.length; i++) {
            heroes[i].health = values[i + shift];
        }
    }

    public int gain(int points, int bonus) {
        experience += points + bonus;
        return experience;
    }

    void onHealthChanged(int before, int now) {
        lost += before - now;
    }
}
