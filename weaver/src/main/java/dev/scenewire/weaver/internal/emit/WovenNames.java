package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.plan.AnnotationValue;
import dev.scenewire.weaver.internal.plan.Wrapper;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** What the weaver adds is named here. */
public final class WovenNames {
    static final String DESCRIBE = "scenewire$describe";
    static final String DESCRIBE_SAVED = "scenewire$describeSaved";

    private static final String READ = "scenewire$read$";
    private static final String WRITE = "scenewire$write$";
    private static final String KEY = "scenewire$key";
    private static final String LAYER = "scenewire$layer";

    private WovenNames() {}

    /** Whether any member of the class has been wrapped. */
    public static boolean occurIn(ClassNode type) {
        return type.methods.stream()
                .filter(method -> (method.access & Opcodes.ACC_SYNTHETIC) != 0)
                .map(method -> method.name)
                .anyMatch(name -> name.startsWith(WRITE)
                        || name.startsWith(LAYER)
                        || name.equals(DESCRIBE)
                        || name.equals(DESCRIBE_SAVED));
    }

    static String accessor(Member field, Wrapper.Kind kind) {
        return (kind == Wrapper.Kind.PROPERTY_SET ? WRITE : READ) + field.name();
    }

    /** It takes and leaves what the field instruction does, so one replaces the other and no frame changes. */
    static Type accessorType(Member field, Wrapper.Kind kind) {
        return kind == Wrapper.Kind.PROPERTY_SET
                ? staticType(field, Type.VOID_TYPE, List.of(field.type()))
                : staticType(field, field.type(), List.of());
    }

    /** The type of a static method that takes the member's target first, if there is one. */
    static Type staticType(Member member, Type result, List<Type> arguments) {
        List<Type> all = new ArrayList<>(arguments);
        if (!member.isStatic()) {
            all.add(0, Type.getObjectType(member.owner().name));
        }
        return Type.getMethodType(result, all.toArray(Type[]::new));
    }

    static String layerMethod(int number) {
        return LAYER + number;
    }

    static String layerClass(ClassNode owner, int number) {
        return owner.name + "$$Layer" + number;
    }

    static String descriptorClass(ClassNode owner) {
        return owner.name + "$$Descriptor";
    }

    /** The static method to which a descriptor forwards. */
    static String forwarded(String name) {
        return "scenewire$" + name;
    }

    static String keyMaker(int number) {
        return KEY + number;
    }

    static String splitter(int record) {
        return "scenewire$split" + record;
    }

    static String joiner(int record) {
        return "scenewire$join" + record;
    }

    static String body(Member method) {
        return method.name() + "$original";
    }

    /** Equal annotations share a class within a package. Outside it, theirs may not be accessible. */
    static String annotationClass(String packageName, AnnotationValue annotation) {
        String simpleName = annotation.type().substring(annotation.type().lastIndexOf('/') + 1);
        return packageName + simpleName + "$$" + Long.toHexString(Fnv1a.of(annotation.key()));
    }
}
