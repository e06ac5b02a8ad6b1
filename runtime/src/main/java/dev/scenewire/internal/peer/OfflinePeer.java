package dev.scenewire.internal.peer;

import dev.scenewire.SceneObject;
import dev.scenewire.internal.authority.Authority;
import dev.scenewire.internal.authority.AuthorityListener;
import dev.scenewire.internal.interest.HostVisibility;
import dev.scenewire.internal.interest.Interests;
import dev.scenewire.internal.interest.Viewers;
import dev.scenewire.internal.sync.PeerParts;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.internal.world.WorldAccess;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.NetworkStats;
import dev.scenewire.net.Recording;
import dev.scenewire.net.Visibility;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An offline world: a playing host that accepts no connections, and so loads no replication. */
final class OfflinePeer extends AuthorityPeer {
    private final List<SharedObject> removed = new ArrayList<>();

    /** Null until the game says something about visibility, which is checked as on a host and hides nothing. */
    private @Nullable Interests interests;

    private @Nullable HostVisibility visibility;

    private OfflinePeer(PeerParts parts) {
        super(parts, new Authority(parts, new AuthorityListener() {}), true);
    }

    static Peer create(WorldAccess world) {
        return new OfflinePeer(new PeerParts(world, NetworkSettings.defaults(), true, false));
    }

    @Override
    public String address() {
        return "";
    }

    @Override
    public NetworkStats stats() {
        return new NetworkStats(List.of(), 0, 0, 0, Map.of(), Map.of());
    }

    @Override
    public Visibility visibility() {
        return hostVisibility();
    }

    @Override
    public void setImportance(SceneObject object, double importance) {
        hostVisibility().setImportance(object, importance);
    }

    @Override
    public Recording record(Path file) {
        throw new IllegalStateException(
                "record() needs a host, as an offline world encodes nothing. Start this world with"
                        + " host() and withPlayingHost(true) in place of load(). An address such as tcp://:0 stays on this machine");
    }

    @Override
    void unshare(SharedObject object) {
        super.unshare(object);
        if (object.id() != 0) {
            removed.add(object);
        }
        if (interests != null) {
            interests.forget(object);
        }
    }

    @Override
    void finishRemovals() {
        for (int i = 0; i < removed.size(); i++) {
            parts.directory.forget(removed.get(i));
        }
        removed.clear();
    }

    @Override
    void sendChanges() {
        parts.detector.checkWritten();
        parts.dirty.discardAll();
        parts.memory.discardChanges();
        if (interests != null) {
            interests.rotate();
            interests.review();
        }
    }

    private HostVisibility hostVisibility() {
        if (visibility == null) {
            interests = new Interests(new Viewers<>(), parts.hierarchy, parts.replicas, parts.failures);
            visibility = new HostVisibility(interests, parts.hierarchy, parts.roster, parts.log);
        }
        return visibility;
    }
}
