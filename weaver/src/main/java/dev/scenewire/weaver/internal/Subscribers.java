package dev.scenewire.weaver.internal;

import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.plan.NetworkNames;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Adds a subscriber interface for each update callback, and for the session's hooks, that a behaviour class overrides. */
final class Subscribers {
    private static final String SIMULATION = "dev/scenewire/internal/schema/SimulationSubscriber";
    private static final Map<String, String> BY_CALLBACK = Map.of(
            "onUpdate(F)V",
            "dev/scenewire/UpdateSubscriber",
            "onFixedUpdate(F)V",
            "dev/scenewire/FixedUpdateSubscriber",
            "onSimulate(F)V",
            SIMULATION,
            "onRollback()V",
            SIMULATION,
            "onPreRender()V",
            "dev/scenewire/PreRenderSubscriber");

    private static final String PLAYER = "Ldev/scenewire/net/Player;";
    private static final String DISCONNECT = "Ldev/scenewire/net/Disconnect;";
    private static final Set<String> SESSION_HOOKS = Set.of(
            "onJoinRequest(Ldev/scenewire/net/JoinRequest;)V",
            "onPlayerJoined(" + PLAYER + ")V",
            "onPlayerLoaded(" + PLAYER + ")V",
            "onPlayerLeft(" + PLAYER + DISCONNECT + ")V",
            "onPresenceChanged(" + PLAYER + ")V",
            "onVisibilityChanged(Z)V",
            "onConnected()V",
            "onSpawned()V",
            "onDisconnected(" + DISCONNECT + ")V",
            "onOwnerChanged(" + PLAYER + PLAYER + ")V",
            "onOwnershipRequest(" + PLAYER + ")Z");

    private Subscribers() {}

    static boolean addInterfaces(ClassNode behaviour) {
        boolean changed = false;
        for (MethodNode method : behaviour.methods) {
            String callback = method.name + method.desc;
            String subscriber = SESSION_HOOKS.contains(callback)
                    ? "dev/scenewire/internal/schema/SessionSubscriber"
                    : BY_CALLBACK.get(callback);
            boolean written = (method.access & Opcodes.ACC_BRIDGE) == 0;
            changed |= subscriber != null && written && add(behaviour, subscriber);
        }
        return (Member.allOf(behaviour).anyMatch(NetworkNames::isSimulated) && add(behaviour, SIMULATION)) || changed;
    }

    /** Returns whether the class lacked the interface. */
    private static boolean add(ClassNode behaviour, String subscriber) {
        if (behaviour.interfaces.contains(subscriber)) {
            return false;
        }
        behaviour.interfaces.add(subscriber);
        if (behaviour.signature != null) {
            // javac reads a generic class's interfaces from its signature.
            behaviour.signature += "L" + subscriber + ";";
        }
        return true;
    }
}
