package dev.scenewire.internal.replication.host;

import dev.scenewire.internal.connection.ClientConnection;
import dev.scenewire.internal.interest.Interests;
import dev.scenewire.internal.interest.Viewer;
import dev.scenewire.internal.interest.Viewers;
import java.util.function.Consumer;
import java.util.function.Function;

/** Adds and removes the clients that see every object and are no player. They own nothing, so they get no owner's state or calls. */
public final class Spectators {
    private final Viewers<RemoteClient> clients;
    private final Interests interests;
    private final StateSender states;
    private final HostOutbox outbox;
    private final SceneSender scenes;
    private final Function<ClientConnection, RemoteClient> newClient;
    private final Consumer<RemoteClient> writeState;

    Spectators(
            Viewers<RemoteClient> clients,
            Interests interests,
            StateSender states,
            HostOutbox outbox,
            SceneSender scenes,
            Function<ClientConnection, RemoteClient> newClient,
            Consumer<RemoteClient> writeState) {
        this.clients = clients;
        this.interests = interests;
        this.states = states;
        this.outbox = outbox;
        this.scenes = scenes;
        this.newClient = newClient;
        this.writeState = writeState;
    }

    /** Writes every change that waits. That asks visibility rules, which are game code. */
    public void flush() {
        outbox.flush();
    }

    /** Whether one scene has begun to end, and the next has no ids yet. There can be no snapshot meanwhile. */
    public boolean isBetweenScenes() {
        return scenes.isBetweenScenes();
    }

    public long sceneNumber() {
        return scenes.number();
    }

    /** Call this right after a {@link #flush}, and then {@link #writeWorld}. */
    public Viewer add(ClientConnection link) {
        RemoteClient client = newClient.apply(link);
        client.channel.client = client;
        clients.reserve(client);
        interests.admit(client);
        clients.markReady(client);
        states.recountClients();
        return client;
    }

    /** Writes the scene and all that is in it. No change may be waiting. */
    public void writeWorld(Viewer spectator) {
        RemoteClient client = clients.at(spectator.slot());
        scenes.describe(client);
        writeState.accept(client);
    }

    public void remove(Viewer spectator) {
        interests.forget(spectator);
        interests.forget(spectator.player);
        clients.remove(clients.at(spectator.slot()));
        states.recountClients();
    }
}
