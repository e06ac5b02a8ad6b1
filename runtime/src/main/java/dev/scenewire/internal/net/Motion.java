package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;

/** When a group of interpolated fields last changed, and since when it has kept changing. Times are stamps. */
final class Motion {
    private static final double STAMPS_PER_SECOND = 1000;

    // One byte holds the count of jumps, the length of the run and whether an age follows.
    private static final int JUMPS = 0b11;
    private static final int RUN_SHIFT = 2;
    private static final int LONG_RUN = 0b1111;
    private static final int AGED = 0b100_0000;

    private static final int RUN_UNIT = 32;
    private static final long OLDEST = 10_000;

    long time;
    long began;

    /** A count, not a flag, so that a reader who misses the jump itself still learns of it. */
    int jumps;

    private boolean jumpUnsent;

    static double secondsOf(long stamp) {
        return (double) stamp / STAMPS_PER_SECOND;
    }

    static long stampOf(double seconds) {
        return Math.round(seconds * STAMPS_PER_SECOND);
    }

    void jump() {
        jumps = jumpUnsent ? jumps : (jumps + 1) & JUMPS;
        jumpUnsent = true;
    }

    void forgetJumps() {
        jumps = 0;
        jumpUnsent = false;
    }

    void write(Output out, long stamp) {
        long age = Math.min(stamp - time, OLDEST);
        long run = Math.max(1, Math.min((time - began + RUN_UNIT / 2) / RUN_UNIT, LONG_RUN));
        out.writeVarint(jumps | run << RUN_SHIFT | (age > 0 ? AGED : 0));
        if (age > 0) {
            out.writeVarint(age);
        }
        jumpUnsent = false;
    }

    void read(Input in, long stamp) {
        int code = in.readIndex(2 * AGED, "a motion's code");
        long run = code >> RUN_SHIFT & LONG_RUN;
        jumps = code & JUMPS;
        time = stamp - ((code & AGED) == 0 ? 0 : in.readUpTo(OLDEST, "a motion's age"));
        began = time - (run == LONG_RUN ? OLDEST : run * RUN_UNIT);
    }
}
