package dev.scenewire.internal.replication.host;

import dev.scenewire.internal.interest.Interest;
import dev.scenewire.internal.interest.Interests;
import dev.scenewire.internal.interest.Viewers;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.replication.SceneFingerprints;
import dev.scenewire.internal.schema.Catalog;
import dev.scenewire.internal.session.Arrival;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.world.Directory;
import dev.scenewire.internal.world.GameHooks;
import dev.scenewire.internal.world.Hierarchy;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.internal.world.WorldAccess;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** Tells clients which scene the host is in and what is kept from earlier ones, and hears when each has loaded it. */
final class SceneSender {
    private final WorldAccess world;
    private final Viewers<RemoteClient> clients;
    private final Hierarchy hierarchy;
    private final Directory directory;
    private final Catalog catalog;
    private final GameHooks hooks;
    private final SceneFingerprints fingerprints;

    /** The players who have loaded the present scene. */
    private final Set<PlayerState> loaded = new HashSet<>();

    /** The session's scenes count from 0. */
    private long number;

    private boolean betweenScenes;

    SceneSender(
            WorldAccess world,
            Viewers<RemoteClient> clients,
            Hierarchy hierarchy,
            Directory directory,
            Catalog catalog,
            GameHooks hooks,
            SceneFingerprints fingerprints) {
        this.world = world;
        this.clients = clients;
        this.hierarchy = hierarchy;
        this.directory = directory;
        this.catalog = catalog;
        this.hooks = hooks;
        this.fingerprints = fingerprints;
    }

    /** Call this when every change so far has been flushed, and before anything is destroyed. */
    void leave() {
        number++;
        betweenScenes = true;
        loaded.clear();
        for (RemoteClient client : clients.ready()) {
            client.link.beginSceneChange();
            client.link.connection.enterScene(number);
            client.records().writeVarint(Protocol.KEEP);
            writeKept(client.records(), kept -> Interests.knows(client, kept));
        }
    }

    /** Call this when the next scene has its ids, and before anything of it is flushed. */
    void enter() {
        betweenScenes = false;
        clients.ready().forEach(client -> writeScene(client.records(), kept -> Interests.knows(client, kept)));
    }

    /** For a connection that has been sent nothing yet. */
    void connect(RemoteClient client, Arrival arrival) {
        client.scene = number;
        client.link.connection.enterScene(number);
        if (isElsewhere(arrival) || (arrival.sameWorld() && client.channel.scene != number)) {
            client.link.beginSceneChange();
        }
    }

    /** For a snapshot. A client that starts in the session's first scene has all that it needs. */
    void introduce(RemoteClient client, Arrival arrival) {
        if (number > 0 || isElsewhere(arrival) || world.scenesInUse().size() > 1) {
            describe(client);
        }
    }

    /** For a snapshot whose reader may be in any scene. */
    void describe(RemoteClient client) {
        writeScene(client.records(), kept -> {
            Interest own = Interest.of(kept);
            return hierarchy.parentOf(kept) == null && (own == null || own.isWantedBy(client));
        });
    }

    long number() {
        return number;
    }

    boolean isBetweenScenes() {
        return betweenScenes;
    }

    void readLoaded(RemoteClient client) {
        client.scene = client.input.readUpTo(number, "a scene's number");
        client.channel.scene = client.scene;
        boolean finished = client.input.readBoolean();
        client.input.expectEnd();
        if (finished && isCurrent(client) && loaded.add(client.player)) {
            hooks.playerLoaded(client.player);
        }
    }

    /** Whether what is being read from a client's stream was written in the present scene. */
    boolean isCurrent(RemoteClient client) {
        return client.scene == number;
    }

    void forget(PlayerState player) {
        loaded.remove(player);
    }

    private boolean isElsewhere(Arrival arrival) {
        return !arrival.scene().equals(world.sceneName());
    }

    private void writeScene(Output out, Predicate<SharedObject> known) {
        out.writeVarint(Protocol.SCENE);
        out.writeVarint(number);
        fingerprints.current().write(out);
        out.writeVarint(directory.firstSceneObject());
        out.writeVarint(directory.firstSceneReplica());
        out.writeVarint(catalog.views());
        List<String> origins = world.scenesInUse().stream()
                .filter(name -> !name.equals(world.sceneName()))
                .toList();
        out.writeCount(origins.size());
        origins.forEach(name -> Objects.requireNonNull(fingerprints.find(name)).write(out));
        writeKept(out, known);
    }

    private void writeKept(Output out, Predicate<SharedObject> known) {
        List<SharedObject> kept = world.keptObjects().stream()
                .map(hierarchy::obtain)
                .filter(SharedObject::isShared)
                .filter(known)
                .toList();
        out.writeCount(kept.size());
        kept.forEach(object -> out.writeVarint(object.id()));
    }
}
