package dev.scenewire.benchmarks.town;

import dev.scenewire.net.Angle;
import dev.scenewire.net.Sync;

/** Moved by the host in every tick. */
public class Critter extends Crate {
    @Sync(unreliable = true, interpolate = true, precision = Streets.PRECISION, angle = Angle.RADIANS)
    float heading;

    @Override
    protected void onUpdate(float dt) {
        Town town = root().town();
        if (isHost() && !town.paused) {
            heading = town.streets().steer(x, y, heading, 0);
            x += Streets.stepX(heading);
            y += Streets.stepY(heading);
            network().visibility().place(self(), x, y);
        }
    }
}
