package dev.scenewire.benchmarks.load;

import dev.scenewire.SceneObject;
import dev.scenewire.World;
import dev.scenewire.benchmarks.town.Body;
import dev.scenewire.benchmarks.town.Place;
import dev.scenewire.benchmarks.town.Streets;
import dev.scenewire.net.Player;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What one world holds.
 *
 * @param player the id of its own player
 * @param places by each body's number
 * @param eyes the places of the avatars, by the id of their player, unless that one is away
 */
record Census(int player, Map<Integer, Place> places, Map<Integer, Place> eyes) implements Serializable {
    static Census of(World world) {
        Map<Integer, Place> places = new HashMap<>();
        Map<Integer, Place> eyes = new HashMap<>();
        for (SceneObject object : world.objects()) {
            Body body = object.get(Body.class);
            Player owner = object.owner();
            if (body != null) {
                places.put(body.number(), body.place());
            }
            if (body != null && owner != null && !owner.isAway()) {
                eyes.put(owner.id(), body.place());
            }
        }
        return new Census(world.network().localPlayer().id(), places, eyes);
    }

    /** Of the numbers of the bodies that it holds. */
    long digestOfView() {
        return places.keySet().stream()
                .mapToLong(number -> (long) number * number)
                .sum();
    }

    /** Of the places of the bodies with numbers up to this one. */
    long digestOfPlaces(int lastNumber) {
        return IntStream.rangeClosed(1, lastNumber)
                .mapToLong(number -> Objects.hashCode(places.get(number)))
                .reduce(0, (digest, place) -> 31 * digest + place);
    }

    /** The first way in which the clients differ from this, the host's census. It measures each distance itself. */
    Optional<String> faultIn(List<Census> clients) {
        Set<Integer> players = clients.stream().map(Census::player).collect(Collectors.toSet());
        if (!players.equals(eyes.keySet())) {
            return Optional.of("the host's " + eyes.size() + " players are not the " + clients.size() + " clients");
        }
        return clients.stream()
                .flatMap(client -> faultIn(client).map(fault -> "player " + client.player + " " + fault).stream())
                .findFirst();
    }

    private Optional<String> faultIn(Census client) {
        Place eye = Objects.requireNonNull(eyes.get(client.player));
        for (Map.Entry<Integer, Place> seen : client.places.entrySet()) {
            Place real = places.get(seen.getKey());
            if (real == null || real.distanceTo(eye) > Streets.LEAVE_RANGE + Streets.PRECISION) {
                return Optional.of("still sees object " + seen.getKey() + ", which is gone or out of range");
            } else if (!(real.distanceTo(seen.getValue()) <= Streets.PRECISION)) {
                return Optional.of("has object " + seen.getKey() + " at " + seen.getValue() + ", not at " + real);
            }
        }
        return places.entrySet().stream()
                .filter(real -> Math.abs(real.getValue().x() - eye.x()) < Streets.ENTER_RANGE)
                .filter(real -> real.getValue().distanceTo(eye) < Streets.ENTER_RANGE - Streets.PRECISION)
                .filter(real -> !client.places.containsKey(real.getKey()))
                .findFirst()
                .map(real -> "does not see object " + real.getKey() + ", which is in range");
    }
}
