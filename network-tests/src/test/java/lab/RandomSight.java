package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.SceneObject;
import dev.scenewire.net.Network;
import dev.scenewire.net.Player;
import dev.scenewire.net.Visibility;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** Changes at random who sees what, and works out by brute force what should follow. */
final class RandomSight {
    private static final double ENTER = 10;
    private static final double LEAVE = 14;

    private record Place(double x, double y) {}

    private final Random random;
    private final Network network;
    private final Map<SceneObject, Set<Player>> barred = new HashMap<>();
    private final Map<SceneObject, Place> places = new HashMap<>();
    private final Map<Player, Place> eyes = new HashMap<>();

    RandomSight(Random random, Network network) {
        this.random = random;
        this.network = network;
        network.visibility().setRange(ENTER, LEAVE);
    }

    void change(SceneObject object, Player player) {
        Visibility visibility = network.visibility();
        Place place = new Place(random.nextDouble() * 40 - 20, random.nextDouble() * 16 - 8);
        switch (random.nextInt(12)) {
            case 0, 1, 2 -> {
                Set<Player> players = barred.computeIfAbsent(object, unused -> new HashSet<>());
                visibility.setRule(object, each -> !players.contains(each));
                players.add(player);
            }
            case 3 -> barred.values().forEach(players -> players.remove(player));
            case 4 -> {
                barred.remove(object);
                visibility.setRule(object, null);
            }
            case 5, 6 -> {
                places.put(object, place);
                visibility.place(object, place.x, place.y);
            }
            case 7 -> {
                places.remove(object);
                visibility.unplace(object);
            }
            case 8 -> network.setImportance(object, 1 + random.nextInt(9));
            default -> {
                eyes.put(player, place);
                visibility.lookFrom(player, place.x, place.y);
            }
        }
    }

    /** Has the object's rule turn against a player with no refresh, and returns whether the player has lost it by that. */
    boolean hideSilently(SceneObject object, Player player) {
        Set<Player> players = barred.get(object);
        return players != null && players.add(player) && !player.isHost() && !ownsWithin(player, object);
    }

    /** Between the two ranges either answer is right. */
    void assertHolds(List<SceneObject> objects) {
        for (Player player : network.players()) {
            for (SceneObject object : player.isHost() || player.isAway() ? List.<SceneObject>of() : objects) {
                assertThat(network.visibility().sees(player, object))
                        .as("whether %s sees %s", player, object)
                        .isIn(shouldSee(player, object, ENTER), shouldSee(player, object, LEAVE));
            }
        }
    }

    private boolean shouldSee(Player player, SceneObject object, double range) {
        if (object == null) {
            return true;
        }
        Place place = places.get(object);
        Place eye = eyes.get(player);
        boolean near = place == null || (eye != null && Math.hypot(place.x - eye.x, place.y - eye.y) <= range);
        boolean allowed = !barred.getOrDefault(object, Set.of()).contains(player);
        return (ownsWithin(player, object) || (near && allowed)) && shouldSee(player, object.parent(), range);
    }

    private static boolean ownsWithin(Player player, SceneObject object) {
        return object.owner() == player || object.children().stream().anyMatch(child -> ownsWithin(player, child));
    }
}
