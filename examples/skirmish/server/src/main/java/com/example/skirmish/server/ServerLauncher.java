package com.example.skirmish.server;

import com.example.skirmish.Options;
import dev.scenewire.FixedRateLoop;
import dev.scenewire.SaveException;
import dev.scenewire.World;
import java.io.UncheckedIOException;

/** Hosts the game with no window, until it is stopped. */
public final class ServerLauncher {
    private ServerLauncher() {}

    public static void main(String[] arguments) {
        World world;
        try {
            world = new Options(arguments).serve();
        } catch (IllegalArgumentException | UncheckedIOException | SaveException mistake) {
            System.err.println(mistake.getMessage() + "\n" + Options.USAGE);
            System.exit(2);
            return;
        }
        System.out.println("Join with --join " + world.network().address());
        FixedRateLoop.run(world);
    }
}
