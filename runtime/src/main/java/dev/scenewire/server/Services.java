package dev.scenewire.server;

import dev.scenewire.internal.loop.TickMeter;

/** What all of a server's worlds use. Any thread may call each part. */
record Services(
        ServerSettings settings, WorldFactory factory, Workers workers, Drain drain, TickMeter meter, ServerLog log) {
    static Services of(ServerSettings settings, WorldFactory factory) {
        return new Services(
                settings,
                factory,
                new Workers(settings.threads()),
                new Drain(settings.drainSeconds()),
                new TickMeter(System.nanoTime()),
                new ServerLog());
    }
}
