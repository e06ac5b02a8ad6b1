package dev.scenewire.net;

import dev.scenewire.SceneObject;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The host's say in which clients see which objects. What holds for an object holds for all below it, and can be set
 * before it is spawned. An object with a rule and a place has to pass both. A player always sees what they own, and
 * what that lies under. Changes take effect before the next call or network tick.
 */
public interface Visibility {
    /**
     * Shows an object only to the players that the rule accepts; null takes the rule away. Rules are asked again in
     * turn, about 2,000 times a network tick. One that throws has said no.
     */
    void setRule(SceneObject object, @Nullable Predicate<Player> rule);

    /** Asks an object's rule again for every player, without waiting for its turn. */
    void refresh(SceneObject object);

    /** Asks every rule again for this player, without waiting for its turn. */
    void refresh(Player player);

    /** Sets the distance within which a placed object appears, and the one, no smaller, past which it goes again. */
    void setRange(double enter, double leave);

    /** Shows an object only to the players who look from near here. A place that is not finite changes no distance. */
    void place(SceneObject object, double x, double y);

    /** Makes distance count no more for an object. */
    void unplace(SceneObject object);

    /** Sets where a player looks from. Until then, they are far from everything. */
    void lookFrom(Player player, double x, double y);

    /** Whether a player gets a shared object's state and calls. The host always does, and one who is away never. */
    boolean sees(Player player, SceneObject object);
}
