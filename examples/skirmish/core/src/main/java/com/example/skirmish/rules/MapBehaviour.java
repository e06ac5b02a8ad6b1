package com.example.skirmish.rules;

import dev.scenewire.Behaviour;
import dev.scenewire.World;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A behaviour that every map uses, and that ends with its map. */
public abstract class MapBehaviour extends Behaviour {
    private transient @Nullable GameMap map;

    final GameMap map() {
        if (map == null) {
            map = Objects.requireNonNull(GameMap.of(root()), "GameMap.of does not list this scene");
        }
        return map;
    }

    final Arena arena() {
        return map().arena();
    }

    final World world() {
        return Objects.requireNonNull(root()).world();
    }

    final Match match() {
        return Match.of(world());
    }
}
