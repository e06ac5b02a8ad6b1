package dev.scenewire.internal.replay;

import dev.scenewire.internal.time.HostClock;
import dev.scenewire.internal.time.NetworkClock;

/** The host's clock as a replay has it. Nothing is on its way, so there is nothing to estimate. */
public final class ReplayClock implements HostClock {
    /** The host's time at the start of the recording. */
    private double start;

    private double position;

    /** The seconds since the start of the recording. They run on a little past its end. */
    public double position() {
        return position;
    }

    public void advance(double seconds) {
        position += seconds;
    }

    /** Goes to a keyframe, which has this time in the recording. */
    public void jumpTo(Keyframe keyframe, long time) {
        start = NetworkClock.secondsOf(keyframe.timestamp() - time);
        position = NetworkClock.secondsOf(time);
    }

    public double hostTimeAt(double seconds) {
        return start + seconds;
    }

    @Override
    public double newestHostTime() {
        return hostTimeAt(position);
    }

    @Override
    public double roundTrip() {
        return 0;
    }
}
