package com.example.skirmish.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.skirmish.Options;
import dev.scenewire.Event;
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
 * Ann and Bob on a dedicated server at 150 ms ping. Each test runs with datagrams and without, and once more with the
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
    SkirmishRoot host;
    SkirmishRoot ann;
    SkirmishRoot bob;

    @BeforeEach
    void meet() {
        net = TestNetwork.of(SkirmishRoot::host, SkirmishRoot::join)
                .withConditions(CONDITIONS)
                .withDatagrams(datagrams)
                .withRollbackAudit(audit);
        host = net.host(Options.SETTINGS);
        ann = join("Ann");
        bob = join("Bob");
        net.advance(2);
    }

    @AfterEach
    void close() {
        net.close();
    }

    /** Returns once the client is in or has been refused. */
    SkirmishRoot join(String name) {
        SkirmishRoot client = net.join(Options.SETTINGS.withPlayerName(name));
        until(() -> own(client) != null || client.world().network().disconnect() != null);
        return client;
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

    static Fighter own(SkirmishRoot player) {
        return player.arena().localFighter();
    }

    static Fighter fighter(SkirmishRoot peer, String name) {
        return peer.arena().fighters.stream()
                .filter(fighter -> fighter.name.equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** A list that gains all that the event emits from now on. */
    static <T> List<T> record(SkirmishRoot peer, Event<T> event) {
        List<T> emitted = new ArrayList<>();
        event.subscribe(peer.arena(), emitted::add);
        return emitted;
    }
}
