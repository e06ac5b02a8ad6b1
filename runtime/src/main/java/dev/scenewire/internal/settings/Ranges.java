package dev.scenewire.internal.settings;

/** Checks a setting's value, and returns it. */
public final class Ranges {
    private Ranges() {}

    public static int within(int value, int least, int most, String what) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(
                    "The " + what + " is " + value + "; it must be from " + least + " to " + most);
        }
        return value;
    }

    public static float timeout(float seconds, String what) {
        if (!Float.isFinite(seconds) || seconds <= 0) {
            throw new IllegalArgumentException("The " + what + " is " + seconds + "; it must be finite and above 0");
        }
        return seconds;
    }
}
