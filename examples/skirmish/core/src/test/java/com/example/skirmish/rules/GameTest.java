package com.example.skirmish.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.skirmish.Options;
import dev.scenewire.Event;
import dev.scenewire.Root;
import dev.scenewire.net.Network;
import dev.scenewire.test.Conditions;
import dev.scenewire.test.TestNetwork;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Ann and Bob on the first map of a dedicated server, at 150 ms ping. Each test runs with datagrams and without, and once more with the
 * rollback audit, which replays every step and fails if the rules give another result.
 */
@ParameterizedClass(name = "datagrams: {0}, audit: {1}")
@CsvSource({"true, false", "false, false", "true, true"})
abstract class GameTest {
    static final Conditions CONDITIONS =
            Conditions.perfect().withLatency(0.075).withJitter(0.01).withLoss(0.02);

    @Parameter(0)
    boolean datagrams;

    @Parameter(1)
    boolean audit;

    TestNetwork<SkirmishRoot> net;
    YardRoot host;
    YardRoot ann;
    YardRoot bob;

    /** The test network knows a peer by the root that it joined with. */
    SkirmishRoot annsLobby;

    @BeforeEach
    void meet() {
        net = newNetwork();
        SkirmishRoot hostsLobby = net.host(Options.SETTINGS);
        annsLobby = join("Ann");
        SkirmishRoot bobsLobby = join("Bob");
        annsLobby.lobby().check.setReady(true);
        bobsLobby.lobby().check.setReady(true);
        host = follow(hostsLobby, YardRoot.class);
        ann = follow(annsLobby, YardRoot.class);
        bob = follow(bobsLobby, YardRoot.class);
        net.advance(2);
    }

    @AfterEach
    void close() {
        net.close();
    }

    TestNetwork<SkirmishRoot> newNetwork() {
        return TestNetwork.of(SkirmishRoot::host, SkirmishRoot::join)
                .withConditions(CONDITIONS)
                .withDatagrams(datagrams)
                .withRollbackAudit(audit);
    }

    /** Returns once the client is in or has been refused. */
    SkirmishRoot join(String name) {
        SkirmishRoot client = net.join(Options.SETTINGS.withPlayerName(name));
        Network network = client.world().network();
        until(() -> network.isConnected() || network.disconnect() != null);
        return client;
    }

    /** Waits until a peer's world is in a scene. */
    <R extends Root> R follow(Root peer, Class<R> scene) {
        until(() -> peer.world().root(scene) != null);
        return peer.world().root(scene);
    }

    /** Has the host deal Bob a fatal hit from Ann, and waits until she has heard. */
    void annKillsBob() {
        int score = fighter(host, "Ann").score;
        fighter(host, "Bob").hurt(Fighter.FULL_HEALTH + Fighter.FULL_ARMOUR, fighter(host, "Ann"));
        until(() -> own(ann).score > score);
    }

    /** Has the host move a fighter, and waits until everyone shows it there. */
    void place(String name, float x, float y) {
        Fighter fighter = fighter(host, name);
        fighter.x = x;
        fighter.y = y;
        host.world().network().teleport(fighter.object());
        net.advance(1);
    }

    void until(BooleanSupplier condition) {
        for (int tick = 0; !condition.getAsBoolean(); tick++) {
            assertThat(tick).as("ticks spent waiting").isLessThan(9000);
            net.tick();
        }
    }

    /** The map that a peer's world is in now. */
    static GameMap map(Root peer) {
        return GameMap.of(peer.world().root());
    }

    static Team team(Root peer, Side side) {
        return Match.of(peer.world()).team(side);
    }

    static Fighter own(Root player) {
        return map(player).arena().localFighter();
    }

    static Fighter fighter(Root peer, String name) {
        return map(peer).arena().fighters.stream()
                .filter(fighter -> fighter.name.equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** A list that gains all that the event emits from now on. */
    static <T> List<T> record(Root peer, Event<T> event) {
        List<T> emitted = new ArrayList<>();
        event.subscribe(map(peer).arena(), emitted::add);
        return emitted;
    }
}
