package dev.scenewire.internal.replication.client;

import dev.scenewire.SceneObject;
import dev.scenewire.internal.connection.Fingerprint;
import dev.scenewire.internal.connection.HostConnection;
import dev.scenewire.internal.interpolation.Timeline;
import dev.scenewire.internal.prediction.client.ClientPrediction;
import dev.scenewire.internal.replication.SceneFingerprints;
import dev.scenewire.internal.schema.Catalog;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.internal.world.Directory;
import dev.scenewire.internal.world.Hierarchy;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.internal.world.WorldAccess;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Takes a client to the host's scene, and tells the host when the game has loaded it. */
final class SceneReader {
    private static final int MOST_VIEWS = 2;

    /** In place of a number, for a scene that the next snapshot is to replace whatever it says. */
    private static final long ABANDONED = -1;

    private enum Progress {
        UNREPORTED,
        ENTERED,
        LOADED
    }

    /** What a {@code SCENE} record says. */
    record Scene(long number, String name, long firstObject, long firstReplica, int views, List<SceneObject> kept) {}

    private final WorldAccess world;
    private final Hierarchy hierarchy;
    private final Directory directory;
    private final Replicas replicas;
    private final Catalog catalog;
    private final SceneFingerprints fingerprints;
    private final ClientPrediction prediction;
    private final SpawnTimeline timeline;
    private final Supplier<HostConnection> host;

    /** The session's scenes count from 0. */
    private long number;

    private Progress reported = Progress.UNREPORTED;

    SceneReader(
            WorldAccess world,
            Hierarchy hierarchy,
            Directory directory,
            Replicas replicas,
            Catalog catalog,
            SceneFingerprints fingerprints,
            ClientPrediction prediction,
            SpawnTimeline timeline,
            Supplier<HostConnection> host) {
        this.world = world;
        this.hierarchy = hierarchy;
        this.directory = directory;
        this.replicas = replicas;
        this.catalog = catalog;
        this.fingerprints = fingerprints;
        this.prediction = prediction;
        this.timeline = timeline;
        this.host = host;
    }

    /** Reads a {@code KEEP} record. */
    void readKeep(Input in) {
        world.keepOnly(readKept(in), this::isHosts);
    }

    /** Reads a {@code SCENE} record, and checks that this build has the same scenes. */
    Scene read(Input in) {
        long next = in.readId();
        String name = Fingerprint.readMatching(in, fingerprints::find).scene();
        long firstObject = in.readId();
        long firstReplica = in.readId();
        int views = in.readIndex(MOST_VIEWS + 1, "the number of views");
        for (int left = in.readCount(); left > 0; left--) {
            Fingerprint.readMatching(in, fingerprints::find);
        }
        if (firstObject < 1 || firstReplica < 1) {
            throw Violation.malformed("a scene's ids start at 0");
        }
        return new Scene(next, name, firstObject, firstReplica, views, readKept(in));
    }

    /** Whether the client has to load the scene. One that is joining keeps its own, if that is of the same file. */
    boolean isAnother(Scene scene, boolean joining) {
        return number == ABANDONED || !scene.name.equals(world.sceneName()) || (!joining && scene.number != number);
    }

    /** For another scene than the one that this client has had from the host. */
    void requireInTurn(Scene scene) {
        boolean follows = scene.number > number
                && scene.firstObject >= directory.nextObjectId()
                && scene.firstReplica >= directory.nextReplicaId();
        if (!follows && number != ABANDONED) {
            throw Violation.malformed("scene " + scene.number + " is out of turn, or uses ids again");
        }
    }

    boolean isHeld() {
        return world.isHeld();
    }

    long number() {
        return number;
    }

    /** Has the next snapshot load its scene anew, though that is this one or an earlier one. */
    void abandon() {
        number = ABANDONED;
    }

    /** For a scene that the client is in already. */
    void stay(Scene scene, boolean joining) {
        if (joining) {
            directory.renumberScene(scene.firstObject, scene.firstReplica);
        }
        enter(scene);
    }

    /** Whether an object would go if the client followed the host to this scene. */
    Predicate<SharedObject> lostIn(Scene scene) {
        Set<SceneObject> kept = new HashSet<>(scene.kept);
        return object -> {
            SceneObject at = object.sceneObject;
            while (at != null && !kept.contains(at)) {
                at = at.parent();
            }
            return at == null;
        };
    }

    void follow(Scene scene) {
        prediction.scheduler.stop();
        world.keepOnly(
                scene.kept.stream().filter(object -> !object.isDestroyed()).toList(), this::isHosts);
        world.followScene(scene.name, top -> {
            directory.shareScene(hierarchy.obtain(top), scene.firstObject, scene.firstReplica);
            enter(scene);
            scene.kept.forEach(this::forgetPlace);
        });
    }

    /** Hears of a snapshot. What was reported on an earlier connection may have been lost. */
    void reportAgain() {
        reported = Progress.UNREPORTED;
    }

    /** Call this before any input is sent. */
    void report(ClientOutbox outbox) {
        Progress now = reported == Progress.LOADED || !world.isHeld() ? Progress.LOADED : Progress.ENTERED;
        if (now != reported) {
            reported = now;
            outbox.report(Protocol.LOADED, number, now == Progress.LOADED ? 1 : 0);
        }
    }

    private void enter(Scene scene) {
        number = scene.number;
        reported = Progress.UNREPORTED;
        host.get().connection.enterScene(number);
        if (catalog.setViews(scene.views)) {
            prediction.viewsChanged();
        }
    }

    /** The next values of a kept object are shown at once, and not after a way there from the old scene. */
    private void forgetPlace(SceneObject kept) {
        hierarchy.walk(hierarchy.obtain(kept), object -> {
            timeline.show(object);
            replicas.forEachExisting(object, Timeline::stop);
            return true;
        });
    }

    /** A snapshot may name objects that this client has yet to get. */
    private List<SceneObject> readKept(Input in) {
        List<SceneObject> kept = new ArrayList<>();
        for (int left = in.readCount(); left > 0; left--) {
            SharedObject object = directory.find(in.readId());
            if (object != null && object.isSpawnedRoot()) {
                kept.add(object.sceneObject);
            }
        }
        return kept;
    }

    private boolean isHosts(SceneObject object) {
        SharedObject shared = hierarchy.find(object);
        return shared != null && (shared.wasShared() || shared.isProvisional());
    }
}
