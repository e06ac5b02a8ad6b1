package dev.scenewire.internal.time;

/** What a peer knows of its host's time. */
public interface HostClock {
    /** The host's time in the newest message that could have arrived by now. */
    double newestHostTime();

    /** The smoothed time to the host and back, in seconds. */
    double roundTrip();
}
