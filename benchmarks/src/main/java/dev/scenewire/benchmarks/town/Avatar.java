package dev.scenewire.benchmarks.town;

import dev.scenewire.net.Angle;
import dev.scenewire.net.From;
import dev.scenewire.net.Player;
import dev.scenewire.net.Sync;

/** A player's hero. Its client moves it in every tick, and sees what is around it. */
public class Avatar extends Body {
    @Sync(from = From.OWNER, validate = "checkX", unreliable = true, interpolate = true, precision = Streets.PRECISION)
    float x;

    @Sync(from = From.OWNER, validate = "checkY", unreliable = true, interpolate = true, precision = Streets.PRECISION)
    float y;

    @Sync(
            from = From.OWNER,
            unreliable = true,
            interpolate = true,
            precision = Streets.PRECISION,
            angle = Angle.RADIANS)
    float heading;

    @Override
    public Place place() {
        return new Place(x, y);
    }

    @Override
    void moveTo(float newX, float newY) {
        x = newX;
        y = newY;
    }

    @Override
    protected void onUpdate(float dt) {
        Town town = root().town();
        Player player = owner();
        if (isHost() && player != null) {
            network().visibility().place(self(), x, y);
            network().visibility().lookFrom(player, x, y);
        } else if (isOwner() && !town.paused) {
            heading = town.streets().steer(x, y, heading, town.streets().avatarMargin());
            x += Streets.stepX(heading);
            y += Streets.stepY(heading);
        }
    }

    float checkX(float proposed) {
        root().town().moves++;
        return root().town().streets().holds(proposed) ? proposed : x;
    }

    float checkY(float proposed) {
        return root().town().streets().holds(proposed) ? proposed : y;
    }
}
