package com.example.skirmish.rules;

import dev.scenewire.LinkedScene;
import dev.scenewire.Root;
import dev.scenewire.SceneObject;
import dev.scenewire.net.Player;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A map's globals and factories, and the map that follows it. Each scene has a root class of its own; this fits both. */
public record GameMap(
        Arena arena,
        Referee referee,
        Shop shop,
        Factory<Fighter> fighters,
        Factory<Fighter> bots,
        Factory<Rocket> rockets,
        LinkedScene<?> next) {

    /** One of a root's {@code spawn} methods. */
    public interface Factory<T> {
        T spawn(@Nullable SceneObject parent, @Nullable Player owner, Consumer<T> setup);
    }

    /** Null for the lobby. */
    public static @Nullable GameMap of(@Nullable Root root) {
        if (root instanceof YardRoot r) {
            return new GameMap(
                    r.arena(), r.referee(), r.shop(), r::spawnFighter, r::spawnBot, r::spawnRocket, DocksRoot.SCENE);
        }
        if (root instanceof DocksRoot r) {
            return new GameMap(
                    r.arena(), r.referee(), r.shop(), r::spawnFighter, r::spawnBot, r::spawnRocket, YardRoot.SCENE);
        }
        return null;
    }
}
