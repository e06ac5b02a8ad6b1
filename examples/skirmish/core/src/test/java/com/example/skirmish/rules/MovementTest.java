package com.example.skirmish.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class MovementTest extends GameTest {
    @Test
    void ownerMovesBeforeTheHostHasHeard() {
        float start = own(ann).x;

        own(ann).moveX = 1;
        net.tick();

        assertThat(own(ann).x).isGreaterThan(start);
        assertThat(fighter(host, "Ann").x).isEqualTo(start);
    }

    @Test
    void fighterSlidesAlongAWallIntoTheCorner() {
        place("Ann", 200, 40);
        own(ann).moveX = -1;
        own(ann).moveY = -1;
        net.advance(3);

        assertThat(fighter(host, "Ann").distanceTo(26, 26)).isZero();
        net.assertAgreed();
    }

    @Test
    void longDirectionIsNoFaster() {
        own(ann).moveX = 1000;
        net.advance(1);
        float before = fighter(host, "Ann").x;
        net.advance(1);

        assertThat(fighter(host, "Ann").x - before).isBetween(Fighter.SPEED - 5, Fighter.SPEED + 5);
    }

    @Test
    void runningAmongWallsIsPredictedRightly() {
        if (!datagrams) {
            // In a stream a lost packet holds up the inputs behind it, and the host has to go on without them.
            net.withConditions(CONDITIONS.withLoss(0));
            net.advance(1);
        }
        long before = ann.world().network().corrections();
        Random random = new Random(1);
        for (int turn = 0; turn < 100; turn++) {
            own(ann).moveX = 2 * random.nextFloat() - 1;
            own(ann).moveY = 2 * random.nextFloat() - 1;
            own(ann).aim = 6 * random.nextFloat();
            net.advance(0.6);
        }

        assertThat(ann.world().network().corrections() - before).isZero();
    }

    @Test
    void hostsPositionTrailsThePredictedOneAndLeadsTheInterpolatedOne() {
        own(ann).moveX = 1;
        net.advance(1.5);

        assertThat(own(ann).x - own(ann).hostX).isGreaterThan(0.15f * Fighter.SPEED);
        assertThat(fighter(bob, "Ann").hostX).isGreaterThan(fighter(bob, "Ann").x);
    }
}
