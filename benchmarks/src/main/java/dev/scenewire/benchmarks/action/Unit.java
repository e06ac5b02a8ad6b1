package dev.scenewire.benchmarks.action;

import dev.scenewire.Behaviour;
import dev.scenewire.net.Angle;
import dev.scenewire.net.Sync;

/** A unit as a behaviour. {@link HostUnit} and {@link RemoteUnit} are its twins. */
public class Unit extends Behaviour {
    @Sync(unreliable = true, interpolate = true, precision = Script.PRECISION)
    float x;

    @Sync(unreliable = true, interpolate = true, precision = Script.PRECISION)
    float y;

    @Sync(unreliable = true, interpolate = true, precision = Script.PRECISION, angle = Angle.RADIANS)
    float heading;
}
