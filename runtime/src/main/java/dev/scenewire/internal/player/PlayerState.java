package dev.scenewire.internal.player;

import dev.scenewire.internal.log.OneLine;
import dev.scenewire.net.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A player, as one world knows them. */
public final class PlayerState implements Player {
    public static final int HOST_ID = 0;
    public static final int NO_ID = -1;

    /** The id of whoever a recording is made for, and watches it. No session gets that far. */
    public static final int SPECTATOR_ID = Integer.MAX_VALUE;

    private final boolean local;
    private final String credentials;
    private String name;
    private String address;
    private int id = NO_ID;
    private boolean connected;
    private boolean away;
    private boolean gone;
    private int sendBudget = -1;
    private double roundTrip;

    /** The newest first. */
    private volatile List<Object> attachments = List.of();

    public PlayerState(String name, boolean local) {
        this(name, local, "", "");
    }

    public PlayerState(String name, boolean local, String credentials, String address) {
        this.name = name;
        this.local = local;
        this.credentials = credentials;
        this.address = address;
    }

    /** Stands for one who came and went while this world was away. */
    public static PlayerState departed(int id) {
        PlayerState player = new PlayerState("", false);
        player.id = id;
        player.gone = true;
        return player;
    }

    /** Stands for a recording on its host. It is in no roster, so the game never meets it. */
    public static PlayerState spectator() {
        PlayerState player = new PlayerState("", false);
        player.id = SPECTATOR_ID;
        player.sendBudget = 0;
        return player;
    }

    public boolean isSpectator() {
        return id == SPECTATOR_ID;
    }

    /** A world that resumes with a token takes on the player's name. */
    public void rename(String given) {
        name = given;
    }

    public String nameAsGiven() {
        return name;
    }

    public void setAddress(String address) {
        this.address = address;
    }

    public void setRoundTrip(double seconds) {
        roundTrip = seconds;
    }

    public void setAway(boolean away) {
        this.away = away;
    }

    /** Whether the player has left or been refused, and the game has heard of it. */
    public boolean isGone() {
        return gone;
    }

    public void markGone() {
        gone = true;
    }

    /** In bytes a second. It is below 0 until the game sets it or the player is admitted. */
    public int sendBudget() {
        return sendBudget;
    }

    public void setSendBudget(int bytesPerSecond) {
        sendBudget = bytesPerSecond;
    }

    void connect(int given) {
        id = given;
        connected = true;
    }

    public void disconnect() {
        connected = false;
        away = false;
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
    public double roundTrip() {
        return roundTrip;
    }

    @Override
    public synchronized void attach(Object value) {
        List<Object> next = new ArrayList<>(attachments);
        Objects.requireNonNull(value, "value");
        next.removeIf(earlier -> earlier.getClass() == value.getClass());
        next.add(0, value);
        attachments = next;
    }

    @Override
    public <T> @Nullable T attachment(Class<T> type) {
        for (Object value : attachments) {
            if (type.isInstance(value)) {
                return type.cast(value);
            }
        }
        return null;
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
