package dev.scenewire.weaver.internal;

import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Adds a subscriber interface for each update callback that a behaviour class overrides. */
final class Subscribers {
    private static final Map<String, String> BY_CALLBACK = Map.of(
            "onUpdate(F)V", "dev/scenewire/UpdateSubscriber",
            "onFixedUpdate(F)V", "dev/scenewire/FixedUpdateSubscriber",
            "onPreRender()V", "dev/scenewire/PreRenderSubscriber");

    private Subscribers() {}

    static boolean addInterfaces(ClassNode behaviour) {
        boolean changed = false;
        for (MethodNode method : behaviour.methods) {
            String subscriber = BY_CALLBACK.get(method.name + method.desc);
            boolean written = (method.access & Opcodes.ACC_BRIDGE) == 0;
            if (subscriber != null && written && !behaviour.interfaces.contains(subscriber)) {
                behaviour.interfaces.add(subscriber);
                if (behaviour.signature != null) {
                    // javac reads a generic class's interfaces from its signature.
                    behaviour.signature += "L" + subscriber + ";";
                }
                changed = true;
            }
        }
        return changed;
    }
}
