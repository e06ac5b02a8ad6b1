package com.example.skirmish.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class GunTest extends GameTest {
    @Test
    void shotsAtARunnerHitWhereTheShooterSeesIt() {
        place("Ann", 700, 280);
        place("Bob", 600, 150);
        List<Arena.Shot> shots = record(host, host.arena().shots);
        Fighter target = fighter(ann, "Bob");
        for (int lap = 0; lap < 8; lap++) {
            own(bob).moveY = lap % 2 == 0 ? 1 : -1;
            net.advance(0.8);
            assertThat(fighter(host, "Bob").distanceTo(target.x, target.y))
                    .as("how far Bob has run on")
                    .isGreaterThan(2 * Fighter.RADIUS);
            own(ann).aim = (float) Math.atan2(target.y - own(ann).y, target.x - own(ann).x);
            own(ann).shoot = true;
            net.advance(0.4);
        }
        net.advance(1);

        assertThat(shots).hasSize(8).allMatch(Arena.Shot::hit);
        assertThat(own(bob).health).isEqualTo(Fighter.FULL_HEALTH - 8 * Fighter.GUN_DAMAGE);
    }

    @Test
    void wallStopsAShot() {
        place("Ann", 400, 280);
        place("Bob", 560, 280);
        List<Arena.Shot> shots = record(host, host.arena().shots);

        own(ann).shoot = true;
        net.advance(1);

        assertThat(shots).containsExactly(new Arena.Shot(fighter(host, "Ann"), 440, 280, false));
        assertThat(own(bob).health).isEqualTo(Fighter.FULL_HEALTH);
    }

    @Test
    void shooterSeesATracerAtOnceAndARollbackDoesNotRepeatIt() {
        List<Arena.Shot> tracers = record(ann, ann.arena().shots);
        long corrections = ann.world().network().corrections();

        fighter(host, "Ann").push(0, 200);
        own(ann).shoot = true;
        net.tick();
        assertThat(tracers).hasSize(1);
        net.advance(1);

        assertThat(ann.world().network().corrections()).isGreaterThan(corrections);
        assertThat(tracers).hasSize(1);
    }
}
