package dev.scenewire.internal.interpolation;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;

/** When a group of interpolated fields last changed, and since when it has kept changing. Times are timestamps. */
final class Motion {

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

    void jump() {
        jumps = jumpUnsent ? jumps : (jumps + 1) & JUMPS;
        jumpUnsent = true;
    }

    boolean hasUnsentJump() {
        return jumpUnsent;
    }

    void forgetJumps() {
        jumps = 0;
        jumpUnsent = false;
    }

    /** The start of the movement as a reader gets it. */
    long beganAsSent() {
        return beganOf(run());
    }

    void write(Output out, long timestamp) {
        long age = Math.min(timestamp - time, OLDEST);
        long run = run();
        out.writeVarint(jumps | run << RUN_SHIFT | (age > 0 ? AGED : 0));
        if (age > 0) {
            out.writeVarint(age);
        }
        jumpUnsent = false;
    }

    void read(Input in, long timestamp) {
        int code = in.readIndex(2 * AGED, "a motion's code");
        long run = code >> RUN_SHIFT & LONG_RUN;
        jumps = code & JUMPS;
        time = timestamp - ((code & AGED) == 0 ? 0 : in.readUpTo(OLDEST, "a motion's age"));
        began = beganOf(run);
    }

    private long run() {
        return Math.max(1, Math.min((time - began + RUN_UNIT / 2) / RUN_UNIT, LONG_RUN));
    }

    private long beganOf(long run) {
        return time - (run == LONG_RUN ? OLDEST : run * RUN_UNIT);
    }
}
