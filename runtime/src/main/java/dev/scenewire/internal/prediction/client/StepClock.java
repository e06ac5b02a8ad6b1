package dev.scenewire.internal.prediction.client;

import dev.scenewire.internal.connection.Connection;
import dev.scenewire.internal.connection.HostConnection;
import dev.scenewire.internal.time.FixedSteps;
import dev.scenewire.internal.time.NetworkClock;
import java.util.Arrays;
import java.util.function.Supplier;

/**
 * Keeps a client just far enough ahead of its host. It works with the offset of the steps from the client's own time. Each
 * echo says which offset would have had an input arrive exactly in time, whatever the steering did meanwhile, so the clock
 * does not swing.
 */
final class StepClock {
    private static final int SAMPLES = 32;

    /** One sample in this many may be later than the clock allows for. */
    private static final int OUTLIERS = 10;

    private static final double MOST_STEERING = 0.05;
    private static final double STEERING_PER_STEP = 0.02;
    private static final double JUMP_SECONDS = 0.25;
    private static final double LONGEST_ALLOWANCE_SECONDS = 0.1;
    private static final double GUESSED_ROUND_TRIP = 0.1;
    private static final int PACKETS = 64;

    private final FixedSteps steps;
    private final NetworkClock clock;
    private final Supplier<HostConnection> host;
    private final double[] samples = new double[SAMPLES];
    private final double[] sorted = new double[SAMPLES];
    private int count;

    // For each recent packet: its newest step, and the clock's offset less the last step of the packet before.
    // Adding the host's step at its arrival gives the offset at which it would have come just in time.
    private final long[] sentSteps = new long[PACKETS];
    private final double[] sentOffsets = new double[PACKETS];

    private double needed;
    private boolean guessing;
    private boolean mayJump;

    StepClock(FixedSteps steps, NetworkClock clock, Supplier<HostConnection> host) {
        this.steps = steps;
        this.clock = clock;
        this.host = host;
    }

    /** Forgets all that was measured, as one side or the line has stalled. */
    void reset() {
        count = 0;
        Arrays.fill(sentSteps, 0);
        steps.setSpeed(1);
    }

    /** Hears of a packet whose {@code fresh} last inputs, up to this step, are sent for the first time. */
    void sent(long step, int fresh) {
        sentSteps[(int) (step % PACKETS)] = step;
        sentOffsets[(int) (step % PACKETS)] = offset() - (double) (step - fresh);
    }

    /** Hears that the packet up to step {@code echo} arrived when the host had run step {@code arrival}. */
    void echoed(long echo, long arrival) {
        int slot = Math.floorMod(echo, PACKETS);
        if (echo > 0 && sentSteps[slot] == echo) {
            sentSteps[slot] = 0;
            if (guessing) {
                guessing = false;
                count = 0;
            }
            add(sentOffsets[slot] + (double) arrival);
        }
    }

    /** Goes by the round trip, as long as there is no echo. The host's state of this step has just arrived. */
    void estimate(long hostStep, boolean sendsInputs) {
        if (count == 0 || !sendsInputs) {
            Connection connection = host.get().connection;
            double roundTrip = connection.isMeasured() ? connection.roundTrip() : GUESSED_ROUND_TRIP;
            guessing = true;
            add((double) hostStep + (roundTrip + sendSeconds() - clock.now()) * steps.rate());
        }
    }

    /**
     * Sets the speed for the next tick, and returns by how many steps the client is to jump now.
     *
     * @param interval the seconds between two packets of inputs
     * @param spare the most seconds that the client can afford to be further ahead than it has to
     */
    long steer(double interval, double spare) {
        if (count == 0) {
            return 0;
        }
        // A lost datagram is made good by a later one, which may be a little late itself.
        double allowance = host.get().connection.datagrams.areOpen()
                ? Math.max(0, Math.min(interval + sendSeconds(), Math.min(spare, LONGEST_ALLOWANCE_SECONDS)))
                : 0;
        double behind = needed + allowance * steps.rate() + 1 - offset();
        boolean jumps = behind > JUMP_SECONDS * steps.rate() || mayJump || steps.hasDroppedTime();
        mayJump = false;
        double steering = Math.max(-MOST_STEERING, Math.min(behind * STEERING_PER_STEP, MOST_STEERING));
        steps.setSpeed(behind > 0 || behind < -2 ? 1 + steering : 1);
        return jumps ? Math.max(0, Math.round(behind)) : 0;
    }

    private void add(double sample) {
        mayJump |= count == 0;
        samples[count++ % SAMPLES] = sample;
        count = count == 2 * SAMPLES ? SAMPLES : count;
        int size = Math.min(count, SAMPLES);
        System.arraycopy(samples, 0, sorted, 0, size);
        Arrays.sort(sorted, 0, size);
        needed = sorted[size - 1 - size / OUTLIERS];
    }

    private double sendSeconds() {
        return 1.0 / clock.tickRate();
    }

    private double offset() {
        return steps.position() - clock.now() * steps.rate();
    }
}
