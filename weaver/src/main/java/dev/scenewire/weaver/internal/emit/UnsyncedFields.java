package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.plan.FormerNames;
import dev.scenewire.weaver.internal.plan.NetworkNames;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Writes the method by which the audit reads a behaviour's unsynced fields, to name one that is set before a spawn. */
public final class UnsyncedFields {
    private static final String NAME = "scenewire$listUnsynced";
    private static final String DESCRIPTOR = "(Ljava/util/function/BiConsumer;)V";
    private static final int LEFT_OUT =
            Opcodes.ACC_STATIC | Opcodes.ACC_FINAL | Opcodes.ACC_TRANSIENT | Opcodes.ACC_SYNTHETIC;

    /** Keeps the method within the JVM's limit on its size. */
    private static final int MOST_FIELDS = 2000;

    private UnsyncedFields() {}

    /** Returns whether the class has such fields. */
    public static boolean addList(ClassNode behaviour) {
        List<Member> fields = Member.allOf(behaviour)
                .filter(member -> member.isField() && !member.is(LEFT_OUT) && !NetworkNames.isNetworked(member))
                .filter(member -> FormerNames.savedOn(member).isEmpty())
                .limit(MOST_FIELDS)
                .toList();
        if (fields.isEmpty() || behaviour.name.equals("dev/scenewire/Behaviour")) {
            return false;
        }
        Code.method(behaviour, Opcodes.ACC_PROTECTED | Opcodes.ACC_SYNTHETIC, NAME, DESCRIPTOR, code -> {
            Code.Local visitor = code.callSuper(behaviour, NAME, DESCRIPTOR).get(0);
            for (Member field : fields) {
                code.load(visitor);
                code.aconst(field.toString());
                code.read(field, behaviour);
                code.convert(field.type(), Code.OBJECT_TYPE);
                code.invokeinterface(
                        "java/util/function/BiConsumer", "accept", "(Ljava/lang/Object;Ljava/lang/Object;)V");
            }
        });
        return true;
    }
}
