package com.example.skirmish.rules;

import dev.scenewire.net.Callers;
import dev.scenewire.net.Reply;
import dev.scenewire.net.Rpc;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Sells to a player's fighter. The host decides each purchase, and answers with a receipt or a refusal. */
public class Shop extends MapBehaviour {
    /** What is for sale. */
    public enum Item {
        MEDKIT(30),
        ARMOUR(60);

        public final int price;

        Item(int price) {
            this.price = price;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public record Receipt(Item item, int moneyLeft) {}

    /** A client can send null for any argument, so the host checks for that too. */
    @Rpc.Host(callers = Callers.ANYONE)
    public Reply<Receipt> buy(@Nullable Item item) {
        Fighter fighter = arena().fighterOf(caller());
        if (item == null) {
            return Reply.failed("That is not for sale");
        }
        if (fighter == null || !fighter.isAlive() || fighter.health == 0) {
            return Reply.failed("Wait until you are back in the fight");
        }
        Team team = match().team(fighter.side);
        int left = team.moneyOf(caller()) - item.price;
        if (left < 0) {
            return Reply.failed("You need $" + -left + " more for the " + item);
        }
        if (!equip(fighter, item)) {
            return Reply.failed("You have no need of the " + item);
        }
        team.pay(caller(), -item.price);
        return Reply.of(new Receipt(item, left));
    }

    /** Returns whether the item has made a difference. */
    private static boolean equip(Fighter fighter, Item item) {
        int before = fighter.health + fighter.armour;
        switch (item) {
            case MEDKIT -> fighter.health = Fighter.FULL_HEALTH;
            case ARMOUR -> fighter.armour = Fighter.FULL_ARMOUR;
        }
        return fighter.health + fighter.armour > before;
    }
}
