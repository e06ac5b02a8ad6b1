package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Violation;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The players of a session. One that has left stays known by id until every peer has been told. */
final class Roster {
    private final Map<Integer, Seat> known = new HashMap<>();
    private final Set<Seat> playing = new LinkedHashSet<>();
    private long nextId;

    void add(Seat seat, long id, boolean plays) {
        if (id < nextId || id > Integer.MAX_VALUE) {
            throw Violation.malformed("the player's id " + id + " is out of turn");
        } else if (known.size() > 2 * Protocol.MOST_CLIENTS) {
            throw Violation.tooLarge("the number of players", known.size(), 2L * Protocol.MOST_CLIENTS);
        }
        seat.id = (int) id;
        seat.connected = true;
        nextId = id + 1;
        known.put(seat.id, seat);
        if (plays) {
            playing.add(seat);
        }
    }

    long nextId() {
        return nextId;
    }

    void leave(Seat seat) {
        seat.connected = false;
        seat.away = false;
        playing.remove(seat);
    }

    void forget(Seat seat) {
        known.remove(seat.id);
    }

    /** Null for one who has left. */
    @Nullable
    Seat find(long id) {
        if (id < 0 || id >= nextId) {
            throw Violation.malformed("there has never been a player with the id " + id);
        }
        return known.get((int) id);
    }

    /** Like {@link #find}, for an id that need never have been given. */
    @Nullable
    Seat known(long id) {
        return id < 0 || id >= nextId ? null : known.get((int) id);
    }

    /** One more than the id, or 0 for anything but a player that peers know. */
    long codeOf(@Nullable Object player) {
        return player instanceof Seat seat && known.get(seat.id) == seat ? seat.id + 1L : 0;
    }

    Set<Seat> playing() {
        return playing;
    }
}
