package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.classes.Access;
import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.WeaveException;
import dev.scenewire.weaver.internal.plan.Wrapper.Kind;
import dev.scenewire.weaver.internal.plan.Wrappers;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Replaces each read or write of a wrapped field with a call of its accessor. */
public final class AccessSites {
    private static final String SCENE_LOADER = "dev/scenewire/internal/Wiring";

    /** A field as an instruction names it. The owner may be a subclass of the class that declares it. */
    public record Reference(String owner, String name, String descriptor) {}

    private record Wrapped(Member field, boolean reads, boolean writes) {}

    private final Hierarchy hierarchy;
    private final Wrappers wrappers;
    private final Map<Reference, Optional<Wrapped>> resolved = new HashMap<>();

    public AccessSites(Hierarchy hierarchy, Wrappers wrappers) {
        this.hierarchy = hierarchy;
        this.wrappers = wrappers;
    }

    public boolean isWrapped(Reference reference) {
        return resolve(reference).isPresent();
    }

    /** Returns whether anything changed. */
    public boolean rewrite(ClassNode type) {
        boolean changed = false;
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof FieldInsnNode access) {
                    changed |= rewrite(type, method, access);
                }
            }
        }
        return changed;
    }

    private boolean rewrite(ClassNode type, MethodNode method, FieldInsnNode access) {
        Wrapped wrapped =
                resolve(new Reference(access.owner, access.name, access.desc)).orElse(null);
        boolean write = access.getOpcode() == Opcodes.PUTFIELD || access.getOpcode() == Opcodes.PUTSTATIC;
        if (wrapped == null || !(write ? wrapped.writes && !writesDirectly(type, method, wrapped) : wrapped.reads)) {
            return false;
        }
        Member field = wrapped.field;
        // The site's own name for the class is sure to be accessible, but an interface's statics are not inherited.
        boolean inInterface = Access.isInterface(field.owner());
        if (inInterface && !Access.allows(type, field.owner())) {
            throw new WeaveException(
                    "this class reads the wrapped field " + field + ", whose interface it has no access to",
                    "make that interface public");
        }
        Kind kind = write ? Kind.PROPERTY_SET : Kind.PROPERTY_GET;
        MethodInsnNode call = new MethodInsnNode(
                Opcodes.INVOKESTATIC,
                inInterface ? field.owner().name : access.owner,
                WovenNames.accessor(field, kind),
                WovenNames.accessorType(field, kind).getDescriptor(),
                inInterface);
        method.instructions.set(access, call);
        return true;
    }

    private static boolean writesDirectly(ClassNode type, MethodNode method, Wrapped wrapped) {
        boolean initialiser = method.name.startsWith("<") && type.name.equals(wrapped.field.owner().name);
        return initialiser || type.interfaces.contains(SCENE_LOADER);
    }

    private Optional<Wrapped> resolve(Reference reference) {
        return resolved.computeIfAbsent(
                reference,
                unused -> hierarchy
                        .findOutsideJdk(reference.owner)
                        .flatMap(owner -> hierarchy.field(owner.name, reference.name, reference.descriptor))
                        .map(field -> new Wrapped(field, has(field, Kind.PROPERTY_GET), has(field, Kind.PROPERTY_SET)))
                        .filter(wrapped -> wrapped.reads || wrapped.writes));
    }

    /** A library's class is taken at its word, because its annotations' classes need not be on this class path. */
    private boolean has(Member field, Kind kind) {
        if (hierarchy.isOwn(field.owner().name)) {
            return wrappers.intercept(field, kind);
        }
        String accessor = WovenNames.accessor(field, kind);
        return field.owner().methods.stream().anyMatch(method -> method.name.equals(accessor));
    }
}
