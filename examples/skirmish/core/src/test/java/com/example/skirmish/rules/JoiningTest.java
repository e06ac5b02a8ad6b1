package com.example.skirmish.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.net.Player;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JoiningTest extends GameTest {
    @Test
    void latecomerIsTakenToThePresentMapAndPutInTheSmallerTeam() {
        host.world().changeScene(DocksRoot.SCENE);
        bob.world().close();
        net.advance(1);

        SkirmishRoot cy = join("Cy");

        assertThat(map(cy).arena().name).isEqualTo("Docks");
        assertThat(own(cy).side).isEqualTo(Side.RED);
        assertThat(team(cy, Side.RED).players()).map(Player::name).containsExactly("Cy");
    }

    @Test
    void returningPlayerFindsTheirTeamAndMoney() {
        annKillsBob();
        ann.world().close();
        net.advance(1);
        join("Cy");
        bob.world().close();
        net.advance(1);

        SkirmishRoot back = join("Ann");

        assertThat(own(back).side).as("although Red is smaller").isEqualTo(Side.BLUE);
        assertThat(team(back, Side.BLUE).money).containsEntry("Ann", Team.STARTING_MONEY + Referee.KILL_REWARD);
    }

    @Test
    void playerResumesWithTheSameFighter() {
        Fighter fighter = own(ann);

        net.drop(annsLobby);
        until(() -> fighter(host, "Ann").owner().isAway());
        until(() -> !fighter(host, "Ann").owner().isAway());
        fighter.moveX = 1;
        net.advance(2);

        assertThat(own(ann)).isSameAs(fighter);
        assertThat(fighter(host, "Ann").x).isGreaterThan(200);
    }

    @Test
    void playerWhoIsAwayDuringAChangeOfMapFollows() {
        net.cut(annsLobby);
        until(() -> fighter(host, "Ann").owner().isAway());
        host.world().changeScene(DocksRoot.SCENE);
        net.advance(1);

        net.restore(annsLobby);
        follow(ann, DocksRoot.class);
        net.advance(1);

        assertThat(own(ann).side).isEqualTo(Side.BLUE);
        net.assertAgreed();
    }

    @Test
    void nameIsTakenWhileItsPlayerIsThereAndFreeWhileTheyAreAway() {
        assertThat(refusalOf("Ann")).contains("Ann is playing already");

        net.cut(annsLobby);
        until(() -> fighter(host, "Ann").owner().isAway());
        SkirmishRoot again = join("Ann");
        net.advance(1);

        assertThat(own(again).side).isEqualTo(Side.BLUE);
        assertThat(host.arena().fighters).map(Fighter::name).containsExactlyInAnyOrder("Ann", "Bob");
        assertThat(team(again, Side.BLUE).money).isEqualTo(Map.of("Ann", Team.STARTING_MONEY));
    }

    @Test
    void longNameAndNinthPlayerAreRefused() {
        assertThat(refusalOf("Annabelle Lee")).contains("at most 12 characters");
        for (int player = 3; player <= Admission.MOST_PLAYERS; player++) {
            assertThat(own(join(""))).isNotNull();
        }
        assertThat(refusalOf("Cy")).contains("All 8 places are taken");
    }

    private String refusalOf(String name) {
        return join(name).world().network().disconnect().detail();
    }
}
