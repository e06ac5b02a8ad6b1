package dev.scenewire.internal.player;

import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Player;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The players of a session. One that has left stays known by id until every peer has been told. */
public final class Roster {
    private final Map<Integer, PlayerState> known = new HashMap<>();
    private final Set<PlayerState> playing = new LinkedHashSet<>();
    private final PlayerState local;
    private long nextId;

    public Roster(String localName) {
        local = new PlayerState(localName, true);
    }

    /** This world's own player. */
    public PlayerState local() {
        return local;
    }

    /** Checks a player that the game has passed in. */
    public PlayerState require(Player player) {
        if (player instanceof PlayerState state && (state == local || !state.isConnected() || codeOf(state) != 0)) {
            return state;
        }
        throw new IllegalArgumentException(player + " is not one of this world's players");
    }

    public void add(PlayerState player, long id, boolean plays) {
        boolean returns = id < nextId;
        // A replay that goes back meets its players again.
        if ((returns && (!local.isSpectator() || known(id) != null)) || id >= PlayerState.SPECTATOR_ID) {
            throw Violation.malformed("the player's id " + id + " is out of turn");
        } else if (known.size() > 2 * Protocol.MOST_CLIENTS) {
            throw Violation.tooLarge("the number of players", known.size(), 2L * Protocol.MOST_CLIENTS);
        }
        player.connect((int) id);
        nextId = Math.max(nextId, id + 1);
        known.put(player.id(), player);
        if (plays) {
            playing.add(player);
        }
        if (returns) {
            sortPlaying();
        }
    }

    /** For a world that watches a replay: its own player is connected, and is not one of the session's. */
    public void spectate() {
        local.connect(PlayerState.SPECTATOR_ID);
    }

    /** All that peers know, in the order that they joined. That includes one whose leaving they have yet to be told. */
    public List<PlayerState> known() {
        return known.values().stream()
                .sorted(Comparator.comparingInt(PlayerState::id))
                .toList();
    }

    public long nextId() {
        return nextId;
    }

    /** For a client, whose line is both its own and the host's. */
    public void setOwnRoundTrip(double seconds) {
        local.setRoundTrip(seconds);
        PlayerState host = known.get(PlayerState.HOST_ID);
        if (host != null) {
            host.setRoundTrip(seconds);
        }
    }

    public void leave(PlayerState player) {
        player.disconnect();
        playing.remove(player);
    }

    public void forget(PlayerState player) {
        known.remove(player.id());
    }

    /** Null for one who has left. */
    public @Nullable PlayerState find(long id) {
        if (id < 0 || id >= nextId) {
            throw Violation.malformed("there has never been a player with the id " + id);
        }
        return known.get((int) id);
    }

    /** Like {@link #find}, for an id that need never have been given. */
    public @Nullable PlayerState known(long id) {
        return id < 0 || id >= nextId ? null : known.get((int) id);
    }

    /** One more than the id, or 0 for anything but a player that peers know. */
    public long codeOf(@Nullable Object target) {
        return target instanceof PlayerState player && known.get(player.id()) == player ? player.id() + 1L : 0;
    }

    public Set<PlayerState> playing() {
        return playing;
    }

    private void sortPlaying() {
        List<PlayerState> sorted = known().stream().filter(playing::contains).toList();
        playing.clear();
        playing.addAll(sorted);
    }
}
