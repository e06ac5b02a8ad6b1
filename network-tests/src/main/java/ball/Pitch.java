package ball;

import dev.scenewire.net.Player;
import java.util.Objects;
import lab.PitchBehaviour;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.world.World;

/** The physics world and its walls. The first player starts left of the ball, and the second below it. */
public class Pitch extends PitchBehaviour {
    static final double HALF_WIDTH = 5;
    static final double START_DISTANCE = 2 * Disc.RADIUS + 0.02;

    final World<Body> physics = new World<>();

    public Pitch() {
        physics.setGravity(0, 0);
        // Both keep state from step to step that no field holds, so a replay would differ from the first run.
        physics.getSettings().setWarmStartingEnabled(false);
        physics.getSettings().setAtRestDetectionEnabled(false);
        physics.getSettings().setContinuousDetectionMode(ContinuousDetectionMode.NONE);
        for (int side = -1; side <= 1; side += 2) {
            addWall(2 * side * HALF_WIDTH, 0);
            addWall(0, 2 * side * HALF_WIDTH);
        }
    }

    @Override
    protected void onPlayerJoined(Player player) {
        if (isHost()) {
            boolean first = network().players().indexOf(player) == 0;
            Pusher spawned = root().spawnPusher(null, player, pusher -> {
                pusher.x = first ? -START_DISTANCE : 0;
                pusher.y = first ? 0 : -START_DISTANCE;
            });
            network().setPredictedByAll(Objects.requireNonNull(spawned.object()), true);
        }
    }

    private void addWall(double x, double y) {
        Body wall = new Body();
        wall.addFixture(Geometry.createSquare(2 * HALF_WIDTH), 1, 0, 0.3);
        wall.setMass(MassType.INFINITE);
        wall.translate(x, y);
        physics.addBody(wall);
    }
}
