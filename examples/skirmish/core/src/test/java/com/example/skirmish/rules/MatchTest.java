package com.example.skirmish.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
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
    void blowingOneselfUpCostsAPointAndScoresForTheOtherTeam() {
        place("Ann", 126, 280);
        fighter(host, "Ann").health = 10;

        own(ann).launch = true;
        net.advance(1);

        assertThat(own(ann).score).isEqualTo(-1);
        assertThat(ann.referee().score(Side.RED)).isEqualTo(1);
    }

    @Test
    void botsPlayARoundToItsEndAndTheNextBegins() {
        Match.of(host.world()).setUp(Match.MOST_BOTS, Match.DEFAULT_WINNING_SCORE);
        host.world().changeScene(DocksRoot.SCENE);
        DocksRoot docks = follow(ann, DocksRoot.class);
        List<Arena.Shot> shots = record(ann, docks.arena().shots);
        List<Rocket> blasts = record(ann, docks.arena().blasts);

        until(() -> docks.referee().winner() != null);
        assertThat(docks.referee().score(docks.referee().winner())).isEqualTo(Match.DEFAULT_WINNING_SCORE);
        assertThat(shots).isNotEmpty();
        assertThat(blasts).isNotEmpty().doesNotHaveDuplicates();

        YardRoot yard = follow(ann, YardRoot.class);
        net.advance(0.5);
        assertThat(yard.referee().winner()).isNull();
        assertThat(yard.arena().fighters).hasSize(8).allMatch(fighter -> fighter.score == 0);
    }

    @Test
    void teamsWithTheirMoneyAndWinsLastThroughBothMaps() {
        Match.of(host.world()).setUp(0, 1);
        Team blue = team(ann, Side.BLUE);

        annKillsBob();
        follow(ann, DocksRoot.class);
        annKillsBob();
        follow(ann, YardRoot.class);
        net.advance(1);

        assertThat(team(ann, Side.BLUE)).isSameAs(blue);
        assertThat(blue.wins).isEqualTo(2);
        assertThat(blue.money).isEqualTo(Map.of("Ann", Team.STARTING_MONEY + 2 * Referee.KILL_REWARD));
        assertThat(team(ann, Side.RED).wins).isZero();
        assertThat(own(bob).side).isEqualTo(Side.RED);
        net.assertAgreed();
    }

    @Test
    void killAfterTheVictoryCountsForNothing() {
        Match.of(host.world()).setUp(0, 1);
        annKillsBob();

        fighter(host, "Ann").hurt(Fighter.FULL_HEALTH, fighter(host, "Bob"));
        follow(bob, DocksRoot.class);

        assertThat(team(bob, Side.RED).wins).isZero();
        assertThat(team(bob, Side.RED).money).containsEntry("Bob", Team.STARTING_MONEY);
    }

    @Test
    void shotsAndRocketsPassThroughATeammate() {
        SkirmishRoot cy = join("Cy");
        place("Cy", 260, 60);
        place("Bob", 300, 60);

        own(ann).shoot = true;
        own(ann).launch = true;
        net.advance(2);

        assertThat(own(cy).health).isEqualTo(Fighter.FULL_HEALTH);
        assertThat(own(bob).health).isLessThan(Fighter.FULL_HEALTH - Rocket.BLAST_DAMAGE);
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
}
