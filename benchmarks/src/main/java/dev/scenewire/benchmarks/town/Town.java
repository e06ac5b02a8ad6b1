package dev.scenewire.benchmarks.town;

import dev.scenewire.benchmarks.TownBehaviour;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Player;
import dev.scenewire.net.Sync;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A square that grows with its objects, so that a player always has about a hundred of them in view. */
public class Town extends TownBehaviour {
    public static final double ENTER_RANGE = 50;
    public static final double LEAVE_RANGE = 55;
    public static final double PRECISION = 0.01;
    static final float SPEED = 5;
    private static final double AREA_PER_OBJECT = 80;
    private static final float SHARPEST_TURN = 0.1f;

    /** What has happened on the host so far. */
    public record Events(long moves, long joins, long leaves, long resumes, long expiries, long replacements)
            implements Serializable {}

    @Sync
    boolean paused;

    @Sync
    float side;

    long moves;

    private final Random random = new Random(1);
    private final List<Crate> residents = new ArrayList<>();
    private int lastNumber;
    private long joins;
    private long leaves;
    private long resumes;
    private long expiries;
    private long replacements;

    /** The outskirts are more crates, as dense as the town and beside it, where nobody goes. */
    public void populate(int objects, int movers, int outskirts) {
        side = (float) Math.sqrt(objects * AREA_PER_OBJECT);
        network().visibility().setRange(ENTER_RANGE, LEAVE_RANGE);
        for (int i = 0; i < objects; i++) {
            residents.add(spawnResident(i < movers));
        }
        float width = side * outskirts / objects;
        for (int i = 0; i < outskirts; i++) {
            spawn(root().createCrate(null), side + random.nextFloat(width), random.nextFloat(side), null);
        }
    }

    /** Destroys a crate or a critter, and spawns another of its kind somewhere else. */
    public void replaceOne() {
        int index = random.nextInt(residents.size());
        Crate old = residents.get(index);
        old.destroy();
        residents.set(index, spawnResident(old instanceof Critter));
        replacements++;
    }

    /** Stops or starts all movement, on every peer. */
    public void setPaused(boolean now) {
        paused = now;
    }

    public Events events() {
        return new Events(moves, joins, leaves, resumes, expiries, replacements);
    }

    @Override
    protected void onPlayerJoined(Player player) {
        if (isHost()) {
            joins++;
            Avatar avatar = root().createAvatar(null);
            avatar.heading = anyHeading();
            float margin = avatarMargin();
            spawn(avatar, random.nextFloat(margin, side - margin), random.nextFloat(margin, side - margin), player);
        }
    }

    @Override
    protected void onPresenceChanged(Player player) {
        resumes += player.isAway() ? 0 : 1;
    }

    @Override
    protected void onPlayerLeft(Player player, Disconnect cause) {
        if (cause.reason() == Disconnect.Reason.LEFT) {
            leaves++;
        } else {
            expiries++;
        }
    }

    /** Avatars keep this far from the edge, so that their whole view is in the town. */
    float avatarMargin() {
        return (float) Math.min(LEAVE_RANGE, side / 4);
    }

    boolean holds(float coordinate) {
        return coordinate >= 0 && coordinate <= side;
    }

    /** Wanders, and bounces off the margin, which keeps the crowd evenly spread. */
    float steer(float x, float y, float heading, float margin) {
        double turned = heading + random.nextFloat(-SHARPEST_TURN, SHARPEST_TURN);
        return (float) Math.atan2(inwards(Math.sin(turned), y, margin), inwards(Math.cos(turned), x, margin));
    }

    private double inwards(double direction, float coordinate, float margin) {
        if (coordinate < margin) {
            return Math.abs(direction);
        }
        return coordinate > side - margin ? -Math.abs(direction) : direction;
    }

    private float anyHeading() {
        return (float) random.nextDouble(-Math.PI, Math.PI);
    }

    private Crate spawnResident(boolean moving) {
        Crate resident = moving ? root().createCritter(null) : root().createCrate(null);
        if (resident instanceof Critter critter) {
            critter.heading = anyHeading();
        }
        spawn(resident, random.nextFloat(side), random.nextFloat(side), null);
        return resident;
    }

    private void spawn(Body body, float x, float y, @Nullable Player owner) {
        body.number = ++lastNumber;
        body.moveTo(x, y);
        network().visibility().place(body.self(), x, y);
        network().spawn(body.self(), owner);
    }
}
