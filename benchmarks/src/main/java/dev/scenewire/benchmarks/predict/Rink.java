package dev.scenewire.benchmarks.predict;

import dev.scenewire.World;
import dev.scenewire.benchmarks.RinkRoot;
import dev.scenewire.benchmarks.measure.Pipe;
import dev.scenewire.benchmarks.measure.Sessions;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Player;
import java.util.Objects;

/** A host and its one client, which each run one step and one network tick at a time. */
final class Rink {
    /** Long enough for the client to measure its ping and set its clock. */
    private static final int SETTLING_TICKS = 20 * Script.RATE;

    final RinkRoot host;
    final World client;
    final Player player;
    private final DelayedTransport toClient;

    /** What the host sends takes {@code delayTicks} to arrive. */
    Rink(NetworkSettings settings, int delayTicks) {
        Pipe pipe = new Pipe();
        toClient = new DelayedTransport(pipe, delayTicks);
        host = RinkRoot.host(pipe, settings.withTickRate(Script.RATE));
        client = RinkRoot.join(toClient, settings).world();
        while (!Sessions.hasJoined(client)) {
            tick();
        }
        player = host.world().network().players().get(0);
    }

    void tickHost() {
        host.world().tick(Script.DT);
        toClient.tick();
    }

    void tick() {
        tickHost();
        client.tick(Script.DT);
    }

    void settle() {
        for (int i = 0; i < SETTLING_TICKS; i++) {
            tick();
        }
    }

    Puck[] clientsPucks() {
        return client.objects().stream()
                .map(object -> object.get(Puck.class))
                .filter(Objects::nonNull)
                .toArray(Puck[]::new);
    }

    /** Of the client's pucks and of how often it was corrected. */
    long digest() {
        long digest = client.network().corrections();
        for (Puck puck : clientsPucks()) {
            digest = Script.digest(digest, puck.x, puck.y, puck.velocityX, puck.velocityY);
        }
        return digest;
    }
}
