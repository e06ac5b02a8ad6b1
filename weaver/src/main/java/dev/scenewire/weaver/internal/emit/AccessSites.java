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
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Replaces each read or write of a wrapped field with a call of its accessor. */
public final class AccessSites {
    private static final String SCENE_LOADER = "dev/scenewire/internal/Wiring";
    private static final String ADDED_METHOD = "scenewire$";

    /** A field as an instruction names it. The owner may be a subclass of the class that declares it. */
    public record Reference(String owner, String name, String descriptor) {}

    /** An instruction that reaches a wrapped field itself. The line is 0 where the class file has none. */
    public record Bypass(Member field, boolean writes, int line) {}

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

    /** The first instruction that goes past the wrappers of another class's field. Code that the weaver adds may. */
    public Optional<Bypass> firstBypass(ClassNode type) {
        for (MethodNode method : type.methods) {
            int line = 0;
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof LineNumberNode number) {
                    line = number.line;
                } else if (instruction instanceof FieldInsnNode access && !method.name.startsWith(ADDED_METHOD)) {
                    Member field = interceptedAt(type, method, access).orElse(null);
                    if (field != null && !field.owner().name.equals(type.name)) {
                        return Optional.of(new Bypass(field, isWrite(access), line));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** The field, if this instruction has to go through its wrappers. */
    private Optional<Member> interceptedAt(ClassNode type, MethodNode method, FieldInsnNode access) {
        return resolve(new Reference(access.owner, access.name, access.desc))
                .filter(wrapped ->
                        isWrite(access) ? wrapped.writes && !writesDirectly(type, method, wrapped) : wrapped.reads)
                .map(Wrapped::field);
    }

    private static boolean isWrite(FieldInsnNode access) {
        return access.getOpcode() == Opcodes.PUTFIELD || access.getOpcode() == Opcodes.PUTSTATIC;
    }

    private boolean rewrite(ClassNode type, MethodNode method, FieldInsnNode access) {
        Member field = interceptedAt(type, method, access).orElse(null);
        if (field == null) {
            return false;
        }
        // The site's own name for the class is sure to be accessible, but an interface's statics are not inherited.
        boolean inInterface = Access.isInterface(field.owner());
        if (inInterface && !Access.allows(type, field.owner())) {
            throw new WeaveException(
                    "this class reads the wrapped field " + field + ", whose interface it has no access to",
                    "make that interface public");
        }
        Kind kind = isWrite(access) ? Kind.PROPERTY_SET : Kind.PROPERTY_GET;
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
