package com.example.skirmish.rules;

import dev.scenewire.Behaviour;
import dev.scenewire.Event;
import dev.scenewire.Serialized;
import dev.scenewire.net.Player;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Knows what is on the field, answers what a ray meets, and tells a view what has happened. */
public class Arena extends Behaviour {
    /** Where a fighter may enter. */
    public record Start(float x, float y) {}

    /** Where a shot ended. */
    public record Shot(Fighter shooter, float x, float y, boolean hit) {}

    /** The two are the same where a fighter was caught in its own blast. */
    public record Kill(Fighter killer, Fighter victim) {
        public String describe() {
            return killer.name + (killer.equals(victim) ? " blew up" : " killed " + victim.name);
        }
    }

    /** The first thing in a ray's way: a fighter, or else a wall. */
    record Impact(
            float x, float y, float distance, @Nullable Fighter fighter) {}

    public String name = "";
    public float width, height;

    @Serialized
    private List<Start> starts;

    public final List<Wall> walls = new ArrayList<>();
    public final List<Fighter> fighters = new ArrayList<>();
    public final List<Rocket> rockets = new ArrayList<>();

    // Each peer emits each of these once, however often it replays the step.
    public final Event<Shot> shots = new Event<>();
    public final Event<Rocket> blasts = new Event<>();
    public final Event<Kill> kills = new Event<>();

    /** This player's fighter. A dedicated server has none, nor has a client that is still joining. */
    public @Nullable Fighter localFighter() {
        return fighterOf(network().localPlayer());
    }

    @Nullable
    Fighter fighterOf(Player player) {
        for (Fighter fighter : fighters) {
            if (player.equals(fighter.owner())) {
                return fighter;
            }
        }
        return null;
    }

    float distanceToWall(Ray ray) {
        float nearest = width + height;
        for (Wall wall : walls) {
            nearest = Math.min(nearest, ray.distanceTo(wall));
        }
        return nearest;
    }

    /** The ray passes through the fighters of its own side. */
    Impact cast(Ray ray, Side side) {
        float nearest = distanceToWall(ray);
        Fighter struck = null;
        for (Fighter fighter : fighters) {
            float distance = ray.distanceTo(fighter);
            if (distance < nearest && fighter.isAlive() && fighter.side != side) {
                nearest = distance;
                struck = fighter;
            }
        }
        return new Impact(ray.xAt(nearest), ray.yAt(nearest), nearest, struck);
    }

    /** Whether no wall stands between a point and a fighter. */
    boolean isExposed(Fighter fighter, float x, float y) {
        float angle = (float) Math.atan2(fighter.y - y, fighter.x - x);
        return distanceToWall(Ray.from(x, y, angle)) >= fighter.distanceTo(x, y);
    }

    /** The start that is farthest from everyone but this fighter. */
    Start safestStartFor(Fighter fighter) {
        return Collections.max(
                starts,
                Comparator.comparingDouble(start -> fighters.stream()
                        .filter(other -> !other.equals(fighter))
                        .mapToDouble(other -> other.distanceTo(start.x(), start.y()))
                        .min()
                        .orElse(0)));
    }
}
