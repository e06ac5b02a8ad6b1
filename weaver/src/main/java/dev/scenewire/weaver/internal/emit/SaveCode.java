package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.classes.Access;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.Primitives;
import dev.scenewire.weaver.internal.plan.FormerNames;
import dev.scenewire.weaver.internal.plan.KeyPlanner;
import dev.scenewire.weaver.internal.plan.SavedFields;
import dev.scenewire.weaver.internal.plan.WireType;
import java.util.List;
import java.util.function.Consumer;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Writes the methods by which a behaviour describes, saves and restores its fields, and gives persistent keys their codecs.
 * They are in the class itself and run only for a save, so a game that never saves loads and runs nothing for them.
 */
public final class SaveCode {
    private static final Type BUILDER = stored("SavedClass$Builder");
    private static final Type OUTPUT = stored("SaveOutput");
    private static final Type SOURCE = stored("FieldSource");
    private static final Type STRING = SavedTypeCode.STRING;
    private static final Type OBJECT = Code.OBJECT_TYPE;

    // The runtime's Member reads these.
    private static final int FINAL = 1;
    private static final int SYNCED = 2;
    private static final int MOMENT = 4;

    private final ClassNode owner;
    private final SavedTypeCode types;

    public SaveCode(ClassNode owner, RecordMethods records) {
        this.owner = owner;
        types = new SavedTypeCode(records);
    }

    /** Returns whether the behaviour class has anything to say of saves. */
    public boolean addFields(SavedFields saved) {
        if (saved.fields().isEmpty()
                && saved.leftOut().isEmpty()
                && FormerNames.of(owner).isEmpty()) {
            return false;
        }
        override(WovenNames.DESCRIBE_SAVED, BUILDER, code -> describe(code, saved));
        if (!saved.fields().isEmpty()) {
            override("scenewire$save", OUTPUT, code -> saved.fields().forEach(field -> save(code, field.member())));
            override(
                    "scenewire$restore",
                    SOURCE,
                    code -> saved.fields().forEach(field -> restore(code, field.member())));
        }
        return true;
    }

    /** Each call goes to a method with its descriptor, so no frame changes. Returns whether there are any. */
    public boolean addCodecs(List<KeyPlanner.Key> keys) {
        int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
        Type key = Type.getObjectType(KeyPlanner.MEMORY_KEY);
        for (int i = 0; i < keys.size(); i++) {
            MethodInsnNode call = keys.get(i).call();
            WireType type = keys.get(i).type();
            Code.method(owner, access, WovenNames.keyMaker(i), call.desc, code -> {
                code.load(0, STRING);
                code.load(1, OBJECT);
                types.push(code, type);
                code.load(1, OBJECT);
                code.callStatic(stored("ValueCodec"), "of", RuntimeTypes.CODEC, SavedTypeCode.SAVED_TYPE, OBJECT);
                code.callStatic(key, "persistent", key, STRING, OBJECT, RuntimeTypes.CODEC);
            });
            call.owner = owner.name;
            call.name = WovenNames.keyMaker(i);
            call.itf = Access.isInterface(owner);
        }
        return !keys.isEmpty();
    }

    /** {@code body} runs after the ancestors', and has the one parameter in local 1. */
    private void override(String name, Type parameter, Consumer<Code> body) {
        String descriptor = Type.getMethodDescriptor(Type.VOID_TYPE, parameter);
        Code.method(owner, Opcodes.ACC_PROTECTED | Opcodes.ACC_SYNTHETIC, name, descriptor, code -> {
            code.callSuper(owner, name, descriptor);
            body.accept(code);
        });
    }

    private void describe(Code code, SavedFields saved) {
        passName(code, "begin", SavedTypeCode.namesOf(owner));
        saved.leftOut().forEach(name -> passName(code, "leaveOut", name));
        for (SavedFields.Field field : saved.fields()) {
            code.load(1, BUILDER);
            code.aconst(SavedTypeCode.namesOf(field.member()));
            code.iconst((field.member().is(Opcodes.ACC_FINAL) ? FINAL : 0)
                    | (field.synced() ? SYNCED : 0)
                    | (field.moment() ? MOMENT : 0));
            types.push(code, field.type());
            code.callVirtual(BUILDER, "field", Type.VOID_TYPE, STRING, Type.INT_TYPE, SavedTypeCode.SAVED_TYPE);
        }
    }

    private static void passName(Code code, String method, String name) {
        code.load(1, BUILDER);
        code.aconst(name);
        code.callVirtual(BUILDER, method, Type.VOID_TYPE, STRING);
    }

    private void save(Code code, Member field) {
        code.load(1, OUTPUT);
        code.read(field, owner);
        if (Primitives.includes(field.type())) {
            PrimitiveCode.writeExact(code, OUTPUT, field.type());
        } else {
            code.callVirtual(OUTPUT, "writeField", Type.VOID_TYPE, OBJECT);
        }
    }

    /** It stores past every wrapper, as a scene does. */
    private void restore(Code code, Member field) {
        code.load(0, OBJECT);
        code.load(1, SOURCE);
        code.read(field, owner);
        if (Primitives.includes(field.type())) {
            PrimitiveCode.toRawBits(code, field.type());
            code.invokeinterface(SOURCE.getInternalName(), "nextBits", "(J)J");
            PrimitiveCode.fromBits(code, field.type());
        } else {
            code.invokeinterface(SOURCE.getInternalName(), "nextValue", Type.getMethodDescriptor(OBJECT, OBJECT));
            if (field.is(Opcodes.ACC_FINAL)) {
                code.pop2();
                return;
            }
            code.convert(OBJECT, field.type());
        }
        code.putfield(owner.name, field.name(), field.descriptor());
    }

    private static Type stored(String name) {
        return Type.getObjectType("dev/scenewire/internal/stored/" + name);
    }
}
