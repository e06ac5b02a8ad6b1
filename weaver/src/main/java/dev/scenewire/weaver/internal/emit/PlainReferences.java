package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.plan.NetworkNames;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** Writes the method by which a kept behaviour's unsynced fields let go of the scene that has ended. */
public final class PlainReferences {
    private static final String NAME = "scenewire$clearReferences";
    private static final String DESCRIPTOR = "(Ljava/util/function/Predicate;)V";
    private static final int LEFT_OUT = Opcodes.ACC_STATIC | Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC;

    /** Keeps the method within the JVM's limit on its size. */
    private static final int MOST_FIELDS = 2000;

    private PlainReferences() {}

    /** Returns whether the class has such fields. */
    public static boolean addClearing(ClassNode behaviour) {
        List<Member> fields = Member.allOf(behaviour)
                .filter(member -> member.isField() && !member.is(LEFT_OUT) && !NetworkNames.isNetworked(member))
                .filter(field -> mayRefer(field.type()))
                .limit(MOST_FIELDS)
                .toList();
        if (fields.isEmpty() || behaviour.name.equals(RuntimeTypes.BEHAVIOUR.getInternalName())) {
            return false;
        }
        Code.method(behaviour, Opcodes.ACC_PROTECTED | Opcodes.ACC_SYNTHETIC, NAME, DESCRIPTOR, code -> {
            Code.Local isGone = code.callSuper(behaviour, NAME, DESCRIPTOR).get(0);
            for (Member field : fields) {
                Label stays = new Label();
                code.load(isGone);
                code.read(field, behaviour);
                code.invokeinterface("java/util/function/Predicate", "test", "(Ljava/lang/Object;)Z");
                code.ifeq(stays);
                code.load(0, Code.OBJECT_TYPE);
                code.aconst(null);
                code.putfield(behaviour.name, field.name(), field.descriptor());
                code.markWithSameFrame(stays);
            }
        });
        return true;
    }

    /** It goes by the name alone, so that the woven class does not depend on what the type extends. */
    private static boolean mayRefer(Type type) {
        return type.getSort() == Type.OBJECT
                && (type.equals(Code.OBJECT_TYPE) || !type.getInternalName().startsWith("java/"));
    }
}
