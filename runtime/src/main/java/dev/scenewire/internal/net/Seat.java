package dev.scenewire.internal.net;

import dev.scenewire.internal.log.OneLine;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Player;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A player, as one world knows them. */
final class Seat implements Player {
    static final int HOST_ID = 0;
    static final int NO_ID = -1;

    final Set<Shareable> owned = new LinkedHashSet<>();
    final Waiting waiting = new Waiting();
    final Playout playout = new Playout();
    final Eye eye = new Eye(this);
    final ResumeToken token = new ResumeToken();

    private final boolean local;
    private final String credentials;
    private String name;

    int id = NO_ID;
    boolean away;
    String address;

    /** What the address has in common with others that count as one for the limit on each address. */
    String source = "";

    /** Bytes a second. It is below 0 until the game sets it or the player is admitted. */
    int sendBudget = -1;

    boolean connected;

    /** Whether the player has left or been refused, and the game has heard of it. */
    boolean gone;

    /** On the host, the connection of a client's player. */
    @Nullable
    Guest guest;

    Seat(String name, boolean local) {
        this(name, local, "", "");
    }

    Seat(String name, boolean local, String credentials, String address) {
        this.name = name;
        this.local = local;
        this.credentials = credentials;
        this.address = address;
    }

    static String readName(Input in) {
        String name = in.readString();
        if (name.length() > Protocol.LONGEST_NAME) {
            throw Violation.tooLarge("the length of a player's name", name.length(), Protocol.LONGEST_NAME);
        }
        return name;
    }

    /** A world that resumes with a token takes on the player's name. */
    void rename(String given) {
        name = given;
    }

    String nameAsGiven() {
        return name;
    }

    @Override
    public int id() {
        return id;
    }

    @Override
    public String name() {
        return name.isEmpty() ? "Player " + id : OneLine.of(name);
    }

    @Override
    public boolean isHost() {
        return id == HOST_ID;
    }

    @Override
    public boolean isLocal() {
        return local;
    }

    @Override
    public boolean isConnected() {
        return connected;
    }

    @Override
    public boolean isAway() {
        return away;
    }

    @Override
    public String credentials() {
        return credentials;
    }

    @Override
    public String address() {
        return address;
    }

    @Override
    public String toString() {
        return name();
    }
}
