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

/** Fills the streets, and gives each player an avatar. */
public class Town extends TownBehaviour {
    /** What has happened on the host so far. */
    public record Events(long moves, long joins, long leaves, long resumes, long expiries, long replacements)
            implements Serializable {}

    @Sync
    boolean paused;

    @Sync
    float side;

    long moves;

    private final List<Crate> residents = new ArrayList<>();
    private @Nullable Streets streets;
    private int lastNumber;
    private long joins;
    private long leaves;
    private long resumes;
    private long expiries;
    private long replacements;

    /** The outskirts are more crates, as dense as the town and beside it, where nobody goes. */
    public void populate(int objects, int movers, int outskirts) {
        side = Streets.sideFor(objects);
        network().visibility().setRange(Streets.ENTER_RANGE, Streets.LEAVE_RANGE);
        for (int i = 0; i < objects; i++) {
            residents.add(spawnResident(i < movers));
        }
        Random random = streets().random;
        float width = side * outskirts / objects;
        for (int i = 0; i < outskirts; i++) {
            spawn(root().createCrate(null), side + random.nextFloat(width), random.nextFloat(side), null);
        }
    }

    /** Destroys a crate or a critter, and spawns another of its kind somewhere else. */
    public void replaceOne() {
        int index = streets().random.nextInt(residents.size());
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
            avatar.heading = streets().anyHeading();
            float margin = streets().avatarMargin();
            spawn(avatar, streets().anyCoordinate(margin), streets().anyCoordinate(margin), player);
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

    /** A client learns their size from the host. */
    Streets streets() {
        if (streets == null) {
            streets = new Streets(side);
        }
        return streets;
    }

    private Crate spawnResident(boolean moving) {
        Crate resident = moving ? root().createCritter(null) : root().createCrate(null);
        if (resident instanceof Critter critter) {
            critter.heading = streets().anyHeading();
        }
        spawn(resident, streets().anyCoordinate(0), streets().anyCoordinate(0), null);
        return resident;
    }

    private void spawn(Body body, float x, float y, @Nullable Player owner) {
        body.number = ++lastNumber;
        body.moveTo(x, y);
        network().visibility().place(body.self(), x, y);
        network().spawn(body.self(), owner);
    }
}
