package game;

import dev.scenewire.Event;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Player;
import java.util.ArrayList;
import java.util.List;

/** Gives each player a hero. */
public class Lobby extends MainBehaviour {
    public final List<Hero> heroes = new ArrayList<>();

    /** Tells of this player's own hero, once they are in the game. */
    public final Event<Hero> entered = new Event<>();

    /** Tells why this player could not join, or has lost the host. */
    public final Event<Disconnect> dropped = new Event<>();

    @Override
    protected void onPlayerJoined(Player player) {
        if (isHost()) {
            // The last argument can set the hero's fields before anyone sees it.
            root().spawnHero(null, player, hero -> {});
        }
    }

    @Override
    protected void onConnected() {
        for (Hero hero : heroes) {
            if (hero.isOwner()) {
                entered.emit(hero);
            }
        }
    }

    @Override
    protected void onDisconnected(Disconnect cause) {
        dropped.emit(cause);
    }
}
