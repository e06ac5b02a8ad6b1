package com.example.skirmish.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Player;
import dev.scenewire.test.TestNetwork;
import org.junit.jupiter.api.Test;

class LobbyTest {
    @Test
    void teamsFillEvenlyAndTheFirstMapWaitsForEveryone() {
        try (TestNetwork<SkirmishRoot> net = TestNetwork.of(SkirmishRoot::host, SkirmishRoot::join)) {
            Match.of(net.host().world()).setUp(1, 10);
            SkirmishRoot ann = net.join(NetworkSettings.defaults().withPlayerName("Ann"));
            SkirmishRoot bob = net.join(NetworkSettings.defaults().withPlayerName("Bob"));
            net.settle();
            Match match = Match.of(ann.world());
            assertThat(match.team(Side.BLUE).bots()).containsExactly("Bolt");
            assertThat(match.team(Side.BLUE).players()).map(Player::name).containsExactly("Bob");
            assertThat(match.team(Side.RED).players()).map(Player::name).containsExactly("Ann");

            ann.lobby().check.setReady(true);
            net.advance(60);
            assertThat(ann.world().root(YardRoot.class)).isNull();

            bob.lobby().check.setReady(true);
            net.advance(1);
            assertThat(ann.world().root(YardRoot.class).arena().fighters)
                    .map(fighter -> fighter.side + " " + fighter.name)
                    .containsExactlyInAnyOrder("Blue Bolt", "Blue Bob", "Red Ann");
        }
    }
}
