package com.example.skirmish.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class MatchTest extends GameTest {
    @Test
    void killScoresAndTheVictimComesBackFarAway() {
        place("Bob", 300, 60);
        List<Arena.Kill> kills = record(bob, bob.arena().kills);

        own(ann).trigger = true;
        until(() -> !own(bob).isAlive());
        own(ann).trigger = false;
        net.advance(Fighter.RESPAWN_SECONDS + 1);

        assertThat(kills).map(Arena.Kill::describe).containsExactly("Ann killed Bob");
        assertThat(own(ann).score).isEqualTo(1);
        assertThat(own(bob).isAlive()).isTrue();
        assertThat(own(bob).health).isEqualTo(Fighter.FULL_HEALTH);
        assertThat(own(bob).distanceTo(900, 500)).isZero();
        net.assertAgreed();
    }

    @Test
    void blowingOneselfUpCostsAPoint() {
        place("Ann", 126, 280);
        fighter(host, "Ann").health = 10;

        own(ann).launch = true;
        net.advance(1);

        assertThat(own(ann).score).isEqualTo(-1);
    }

    @Test
    void botsPlayAMatchToItsEndAndTheNextBegins() {
        host.roster().addBots(Roster.MOST_BOTS);
        List<Arena.Shot> shots = record(ann, ann.arena().shots);
        List<Rocket> blasts = record(ann, ann.arena().blasts);

        until(() -> !ann.referee().winner().isEmpty());
        assertThat(fighter(ann, ann.referee().winner()).score).isEqualTo(Referee.WINNING_SCORE);
        assertThat(shots).isNotEmpty();
        assertThat(blasts).isNotEmpty().doesNotHaveDuplicates();

        until(() -> ann.referee().winner().isEmpty());
        assertThat(ann.arena().fighters).hasSize(8).allMatch(fighter -> fighter.score <= 1);
    }

    @Test
    void playerMayLeaveWhileTheirRocketFlies() {
        own(ann).launch = true;
        until(() -> !bob.arena().rockets.isEmpty());

        ann.world().close();
        net.advance(2);

        assertThat(bob.arena().fighters).containsExactly(own(bob));
        assertThat(bob.arena().rockets).isEmpty();
    }

    @Test
    void longNameAndNinthPlayerAreRefused() {
        assertThat(join("Annabelle Lee").world().network().disconnect().detail())
                .contains("at most 12 characters");
        for (int player = 3; player <= Roster.MOST_PLAYERS; player++) {
            assertThat(own(join(""))).isNotNull();
        }
        assertThat(join("Cy").world().network().disconnect().detail()).contains("All 8 places are taken");
    }
}
