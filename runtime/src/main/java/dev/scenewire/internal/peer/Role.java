package dev.scenewire.internal.peer;

import dev.scenewire.internal.world.WorldAccess;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Replay;
import dev.scenewire.net.Transport;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a generated root asks for its world to take part in a session. */
public final class Role {
    private final @Nullable Transport transport;
    private final @Nullable NetworkSettings settings;
    private final boolean hosts;

    private Role(@Nullable Transport transport, @Nullable NetworkSettings settings, boolean hosts) {
        this.transport = transport;
        this.settings = settings;
        this.hosts = hosts;
    }

    public static Role offline() {
        return new Role(null, null, true);
    }

    public static Role host(Transport transport, NetworkSettings settings) {
        return online(transport, settings, true);
    }

    public static Role client(Transport transport, NetworkSettings settings) {
        return online(transport, settings, false);
    }

    /** The factories return a plain {@link Peer}, so verifying this class loads none of them. */
    public Peer newPeer(WorldAccess world) {
        if (transport == null || settings == null) {
            return OfflinePeer.create(world);
        }
        if (!hosts && transport instanceof Replay replay) {
            return ReplayPeer.create(world, replay, settings);
        }
        return hosts ? HostPeer.create(world, transport, settings) : ClientPeer.create(world, transport, settings);
    }

    private static Role online(Transport transport, NetworkSettings settings, boolean hosts) {
        return new Role(
                Objects.requireNonNull(transport, "transport"), Objects.requireNonNull(settings, "settings"), hosts);
    }
}
