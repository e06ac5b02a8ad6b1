package com.example.skirmish.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.skirmish.Options;
import dev.scenewire.Root;
import dev.scenewire.WorldSettings;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SaveTest extends GameTest {
    @Test
    void roundGoesOnWithItsBotsAndAReturningPlayerGetsANewFighter() {
        Match.of(host.world()).setUp(1, Match.DEFAULT_WINNING_SCORE);
        host.world().changeScene(DocksRoot.SCENE);
        follow(ann, DocksRoot.class);
        annKillsBob();
        own(ann).launch = true;
        until(() -> !map(host).arena().rockets.isEmpty());
        fighter(host, "Bolt").health = 77;

        Root restarted = restart();
        assertThat(map(restarted).arena().name).isEqualTo("Docks");
        assertThat(map(restarted).referee().score(Side.BLUE)).isEqualTo(1);
        assertThat(map(restarted).arena().rockets).isEmpty();
        assertThat(map(restarted).arena().fighters).map(Fighter::name).containsExactly("Bolt");
        assertThat(fighter(restarted, "Bolt").health).isEqualTo(77);

        SkirmishRoot back = join("Ann");
        assertThat(own(back).side).as("although Red is smaller").isEqualTo(Side.BLUE);
        assertThat(team(back, Side.BLUE).money).isEqualTo(Map.of("Ann", Team.STARTING_MONEY + Referee.KILL_REWARD));
    }

    @Test
    void saveFromAfterAVictoryGoesOnToTheNextMapWithItsTeams() {
        Match.of(host.world()).setUp(0, 1);
        annKillsBob();

        Root restarted = restart();
        follow(restarted, DocksRoot.class);

        assertThat(team(restarted, Side.BLUE).wins).isEqualTo(1);
    }

    /** Replaces the session with a new one, whose host goes on from the old host's state. */
    private Root restart() {
        WorldSettings saved = WorldSettings.defaults()
                .withRethrow(true)
                .withRestore(host.world().snapshot());
        net.close();
        net = newNetwork().withWorldSettings(saved);
        Root restarted = net.host(Options.SETTINGS);
        net.tick();
        return restarted;
    }
}
