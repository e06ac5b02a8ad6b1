package com.example.skirmish.rules;

import dev.scenewire.Behaviour;
import dev.scenewire.net.Player;
import dev.scenewire.net.Sync;
import dev.scenewire.net.SyncList;
import dev.scenewire.net.SyncMap;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** A team's members, their money and its wins. */
public class Team extends Behaviour {
    static final int STARTING_MONEY = 100;

    public Side side = Side.BLUE;

    /** Each member's money. The key is a name, as a {@link Player} lasts only until they leave or the server stops. */
    @Sync
    final SyncMap<String, Integer> money = new SyncMap<>();

    @Sync
    final SyncList<String> bots = new SyncList<>();

    @Sync
    int wins;

    public int wins() {
        return wins;
    }

    public List<String> bots() {
        return Collections.unmodifiableList(bots);
    }

    /** The money of each member who has ever joined, by name. */
    public Map<String, Integer> money() {
        return Collections.unmodifiableMap(money);
    }

    /** The members who are in the session. */
    public List<Player> players() {
        return network().players().stream().filter(this::has).toList();
    }

    public int moneyOf(Player member) {
        return money.getOrDefault(member.name(), 0);
    }

    boolean has(Player player) {
        return money.containsKey(player.name());
    }

    int size() {
        return players().size() + bots.size();
    }

    /** For the host. */
    void add(Player player) {
        money.put(player.name(), STARTING_MONEY);
    }

    /** For the host. A negative amount is a charge. */
    void pay(Player member, int amount) {
        money.put(member.name(), moneyOf(member) + amount);
    }
}
