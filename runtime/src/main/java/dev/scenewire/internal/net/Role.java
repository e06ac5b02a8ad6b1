package dev.scenewire.internal.net;

import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Transport;
import java.util.Objects;
import java.util.function.Function;

/** How a generated root asks for its world to take part in a session. */
public final class Role {
    private final Function<Stage, Session> factory;

    private Role(Function<Stage, Session> factory) {
        this.factory = factory;
    }

    public static Role offline() {
        return new Role(
                stage -> new HostSession(stage, NetworkSettings.defaults().withPlayingHost(true), null));
    }

    public static Role host(Transport transport, NetworkSettings settings) {
        Objects.requireNonNull(transport, "transport");
        return new Role(stage -> new HostSession(stage, settings, transport));
    }

    public static Role client(Transport transport, NetworkSettings settings) {
        Objects.requireNonNull(transport, "transport");
        return new Role(stage -> new ClientSession(stage, settings, transport));
    }

    public Session newSession(Stage stage) {
        return factory.apply(stage);
    }
}
