package com.example.skirmish.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class RocketTest extends GameTest {
    @Test
    void shooterSeesOneRocketThatLeavesAtOnceAndNeverJumps() {
        own(ann).launch = true;
        net.tick();
        assertThat(host.arena().rockets).isEmpty();
        assertThat(ann.arena().rockets).hasSize(1);
        Rocket rocket = ann.arena().rockets.get(0);

        // A network tick has two fixed steps, and one more or less while the client adjusts its clock.
        for (int tick = 0; tick < 45; tick++) {
            float before = rocket.x;
            net.tick();
            assertThat(ann.arena().rockets).containsExactly(rocket);
            assertThat(rocket.x - before).isBetween(0.9f * Rocket.SPEED / 60, 3.1f * Rocket.SPEED / 60);
        }
        assertThat(host.arena().rockets).hasSize(1);
    }

    @Test
    void everyoneSeesOneBlastAtTheWall() {
        place("Ann", 300, 280);
        List<List<Rocket>> blasts = List.of(host, ann, bob).stream()
                .map(peer -> record(peer, peer.arena().blasts))
                .toList();

        own(ann).launch = true;
        net.advance(2);

        assertThat(blasts).allSatisfy(seen -> {
            assertThat(seen).hasSize(1);
            assertThat(seen.get(0).shownX).isCloseTo(440, within(3f));
        });
        assertThat(ann.arena().rockets).isEmpty();
        net.assertAgreed();
    }

    @Test
    void hitHurtsAndPushesItsVictimAndTheShooterSeesItBurstThere() {
        place("Bob", 300, 60);
        List<Rocket> blasts = record(ann, ann.arena().blasts);

        own(ann).launch = true;
        net.advance(2);

        assertThat(own(bob).health).isCloseTo(Fighter.FULL_HEALTH - Rocket.BLAST_DAMAGE, within(3));
        assertThat(own(bob).x).isGreaterThan(350);
        assertThat(blasts).hasSize(1);
        assertThat(blasts.get(0).shownX).isCloseTo(300 - Fighter.RADIUS, within(3f));
        net.assertAgreed();
    }

    @Test
    void wallShieldsFromABlastThatHurtsTheShooter() {
        place("Ann", 100, 280);
        place("Bob", 180, 280);

        own(ann).launch = true;
        net.advance(2);

        assertThat(own(ann).health).isLessThan(Fighter.FULL_HEALTH);
        assertThat(own(bob).health).isEqualTo(Fighter.FULL_HEALTH);
    }

    @Test
    void rocketsComeNoFasterThanTheyLoad() {
        List<Rocket> blasts = record(host, host.arena().blasts);
        for (int tick = 0; tick < 120; tick++) {
            own(ann).launch = true;
            net.tick();
        }
        net.advance(3);

        assertThat(blasts).as("rockets in four seconds").hasSize(3);
    }

    @Test
    void rocketOfAFighterThatHasJustDiedIsTakenBack() {
        List<Rocket> blasts = record(ann, ann.arena().blasts);
        fighter(host, "Ann").hurt(Fighter.FULL_HEALTH, fighter(host, "Bob"));
        own(ann).launch = true;
        net.tick();
        assertThat(ann.arena().rockets).hasSize(1);

        net.advance(1);

        assertThat(ann.arena().rockets).isEmpty();
        assertThat(blasts).isEmpty();
    }
}
