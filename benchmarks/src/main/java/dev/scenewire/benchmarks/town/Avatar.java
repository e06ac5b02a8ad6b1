package dev.scenewire.benchmarks.town;

import dev.scenewire.net.Angle;
import dev.scenewire.net.From;
import dev.scenewire.net.Player;
import dev.scenewire.net.Sync;

/** A player's hero. Its client moves it in every tick, and sees what is around it. */
public class Avatar extends Body {
    @Sync(from = From.OWNER, validate = "checkX", unreliable = true, interpolate = true, precision = Town.PRECISION)
    float x;

    @Sync(from = From.OWNER, validate = "checkY", unreliable = true, interpolate = true, precision = Town.PRECISION)
    float y;

    @Sync(from = From.OWNER, unreliable = true, interpolate = true, precision = Town.PRECISION, angle = Angle.RADIANS)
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
            heading = town.steer(x, y, heading, town.avatarMargin());
            x += Town.SPEED * dt * (float) Math.cos(heading);
            y += Town.SPEED * dt * (float) Math.sin(heading);
        }
    }

    float checkX(float proposed) {
        root().town().moves++;
        return root().town().holds(proposed) ? proposed : x;
    }

    float checkY(float proposed) {
        return root().town().holds(proposed) ? proposed : y;
    }
}
