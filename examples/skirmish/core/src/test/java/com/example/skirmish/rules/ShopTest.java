package com.example.skirmish.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.skirmish.rules.Shop.Item;
import com.example.skirmish.rules.Shop.Receipt;
import dev.scenewire.net.Reply;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShopTest extends GameTest {
    @Test
    void armourTakesTheDamageFirstAndAMedkitHeals() {
        assertThat(answer(ann.shop().buy(Item.ARMOUR))).isEqualTo(new Receipt(Item.ARMOUR, 40));
        assertThat(own(ann).armour).isEqualTo(Fighter.FULL_ARMOUR);

        fighter(host, "Ann").hurt(Fighter.FULL_ARMOUR + 10, fighter(host, "Bob"));
        net.advance(1);
        assertThat(own(ann).health).isEqualTo(Fighter.FULL_HEALTH - 10);

        assertThat(answer(ann.shop().buy(Item.MEDKIT))).isEqualTo(new Receipt(Item.MEDKIT, 10));
        assertThat(own(ann).health).isEqualTo(Fighter.FULL_HEALTH);
        assertThat(own(ann).armour).isZero();
    }

    @Test
    void refusalSaysWhyAndCostsNothing() {
        assertThat(answer(bob.shop().buy(Item.MEDKIT))).isEqualTo("You have no need of the medkit");
        assertThat(answer(bob.shop().buy(null))).isEqualTo("That is not for sale");
        answer(bob.shop().buy(Item.ARMOUR));
        assertThat(answer(bob.shop().buy(Item.ARMOUR))).isEqualTo("You need $20 more for the armour");
        annKillsBob();
        assertThat(answer(bob.shop().buy(Item.MEDKIT))).isEqualTo("Wait until you are back in the fight");

        assertThat(team(bob, Side.RED).money).containsEntry("Bob", 40);
    }

    @Test
    void purchaseWhoseAnswerIsCutOffIsChargedOnceAndAnsweredAfterTheResume() {
        Reply<Receipt> reply = ann.shop().buy(Item.ARMOUR);
        until(() -> fighter(host, "Ann").armour > 0);
        net.drop(annsLobby);

        assertThat(answer(reply)).isEqualTo(new Receipt(Item.ARMOUR, 40));
        net.advance(2);
        assertThat(team(ann, Side.BLUE).money).containsEntry("Ann", 40);
    }

    /** Waits for the receipt, or for the text of the refusal. */
    private Object answer(Reply<Receipt> reply) {
        List<Object> answers = new ArrayList<>();
        reply.then(answers::add).onFailure(failure -> answers.add(failure.detail()));
        until(reply::isDone);
        assertThat(answers).hasSize(1);
        return answers.get(0);
    }
}
