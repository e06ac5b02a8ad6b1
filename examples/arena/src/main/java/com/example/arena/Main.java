package com.example.arena;

import dev.scenewire.FixedRateLoop;
import dev.scenewire.World;
import java.util.List;

/** Plays one match: in real time, or with {@code --fast} as quickly as it computes. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        World world = ArenaRoot.load().world();
        if (List.of(arguments).contains("--fast")) {
            while (!world.isClosed()) {
                world.tick(1 / 60f);
            }
        } else {
            FixedRateLoop.run(world);
        }
    }
}
