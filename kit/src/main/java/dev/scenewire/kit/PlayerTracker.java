package dev.scenewire.kit;

import dev.scenewire.Event;
import dev.scenewire.Serialized;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Player;
import dev.scenewire.net.Sync;
import dev.scenewire.net.SyncList;
import dev.scenewire.wrap.Change;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * A list of players that is the same everywhere: all of them, a team, or those still in the round. One who leaves the
 * session is taken out, and one who is away stays in.
 */
public class PlayerTracker extends Part {
    /** Raised everywhere for each player who comes into the list, those who were there first included. */
    public final Event<Player> added = new Event<>();

    /** Raised everywhere for each player who is taken out of the list, or leaves the session. */
    public final Event<Player> removed = new Event<>();

    /** Whether each player is added on joining. If not, the list holds only those whom the host adds. */
    @Serialized
    private boolean everyone = true;

    @Sync(saved = false)
    @Change("arrived")
    private final SyncList<Player> members = new SyncList<>();

    private final List<Player> view = Collections.unmodifiableList(members);
    private final List<Player> announced = new ArrayList<>();
    private boolean announcing;
    private boolean behind;

    /** An empty list. */
    public PlayerTracker() {}

    /** For the host: adds a player at the end. Returns false for one who is there already or does not play. */
    public final boolean add(Player player) {
        Objects.requireNonNull(player, "player");
        if (!mayDrive("add") || contains(player) || !network().players().contains(player)) {
            return false;
        }
        members.add(player);
        publish();
        return true;
    }

    /** For the host: adds each player of the session who is not there yet. */
    public final void addEveryone() {
        if (mayDrive("addEveryone")) {
            network().players().forEach(this::add);
        }
    }

    /** For the host: takes a player out, and returns whether they were there. */
    public final boolean remove(Player player) {
        if (!mayDrive("remove") || !members.remove(player)) {
            return false;
        }
        publish();
        return true;
    }

    /** For the host: takes everyone out. */
    public final void clear() {
        if (mayDrive("clear") && !members.isEmpty()) {
            members.clear();
            publish();
        }
    }

    /** Whether a player is in the list. */
    public final boolean contains(Player player) {
        return Players.holds(members, player);
    }

    /** How many are in the list. */
    public final int size() {
        return members.size();
    }

    /** How many of them are not away. */
    public final int presentCount() {
        int count = 0;
        for (int i = 0; i < members.size(); i++) {
            count += members.get(i).isAway() ? 0 : 1;
        }
        return count;
    }

    /** The player at an index from 0, in the order that they were added. */
    public final Player get(int index) {
        return members.get(index);
    }

    /** A view that follows the list and cannot be changed. Its iterator is garbage, which {@link #get} avoids. */
    public final List<Player> players() {
        return view;
    }

    @Override
    protected void onStart() {
        if (everyone && drives()) {
            // The holder starts after its slots, so it could not hear of these yet.
            members.addAll(network().players());
            behind = true;
        }
    }

    @Override
    protected void onUpdate(float dt) {
        if (behind) {
            announce();
        }
    }

    @Override
    protected void onPlayerJoined(Player player) {
        if (everyone && drives()) {
            add(player);
        }
    }

    @Override
    protected void onPlayerLeft(Player player, Disconnect cause) {
        if (drives()) {
            remove(player);
        }
    }

    /** What a listener changes waits its turn, so that every listener hears the same order. */
    @Override
    final void announce() {
        behind = true;
        if (announcing) {
            return;
        }
        announcing = true;
        try {
            while (behind) {
                behind = announceOne();
            }
        } finally {
            announcing = false;
        }
    }

    private boolean announceOne() {
        for (int i = 0; i < announced.size(); i++) {
            if (!contains(announced.get(i))) {
                removed.emit(announced.remove(i));
                return true;
            }
        }
        for (int i = 0; i < members.size(); i++) {
            Player player = members.get(i);
            if (!announced.contains(player)) {
                announced.add(player);
                added.emit(player);
                return true;
            }
        }
        return false;
    }
}
