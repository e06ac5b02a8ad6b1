package lab;

import dev.scenewire.net.Rpc;
import dev.scenewire.net.Sync;

/** Inherits fields and overrides calls. */
public class Knight extends Hero {
    @Sync
    int armour;

    @Override
    @Rpc.Host
    void drink(int amount) {
        armour++;
        super.drink(amount);
    }

    void drinkAsAnyHero() {
        super.drink(1);
    }

    @Override
    @Rpc.Broadcast
    protected void cheer(String why) {
        note("salute");
        super.cheer(why);
    }
}
