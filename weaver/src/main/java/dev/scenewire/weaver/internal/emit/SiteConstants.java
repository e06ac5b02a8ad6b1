package dev.scenewire.weaver.internal.emit;

import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.plan.AnnotationValue;
import dev.scenewire.weaver.internal.plan.Plan;
import dev.scenewire.weaver.internal.plan.Properties;
import dev.scenewire.weaver.internal.plan.Use;
import dev.scenewire.weaver.internal.plan.Wrapper;
import java.lang.annotation.Annotation;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes the static part of one member's layer classes. The first class builds the annotations, and all share them. */
final class SiteConstants {
    private static final String SITE = LayerClass.BASE + "$Site";
    private static final Type SITE_TYPE = Type.getObjectType(SITE);
    private static final String LIST = "Ljava/util/List;";
    private static final Type ANNOTATIONS = Type.getType(Annotation[].class);
    private static final String MISSING_CLASS = "java/lang/NoClassDefFoundError";
    private static final int CONSTANT = Opcodes.ACC_STATIC | Opcodes.ACC_FINAL;

    private final Plan plan;
    private final AnnotationClass annotations;
    private @Nullable String attributesHolder;

    SiteConstants(Plan plan, NewClasses output) {
        this.plan = plan;
        annotations = new AnnotationClass(plan.member().owner().name, output);
    }

    void write(ClassVisitor visitor, String name, Wrapper wrapper) {
        Code code = new Code(visitor.visitMethod(Opcodes.ACC_STATIC, "<clinit>", "()V", null, null));
        if (attributesHolder == null) {
            attributesHolder = name;
            visitor.visitField(CONSTANT, "ATTRIBUTES", LIST, null, null);
            buildAttributes(code);
            code.putstatic(name, "ATTRIBUTES", LIST);
        }
        Member member = plan.member();
        String typeName = member.owner().name.replace('/', '.');
        code.aconst(typeName);
        code.aconst(wrapper.kind() == Wrapper.Kind.METHOD ? member.name() : Properties.nameOf(member));
        code.lconst(Fnv1a.of(typeName + "." + member.name() + (member.isField() ? "" : member.descriptor())));
        code.getstatic(attributesHolder, "ATTRIBUTES", LIST);
        code.tconst(Type.getObjectType(wrapper.use().type()));
        code.iconst(earlierUsesOf(wrapper.use()));
        String factory = "(Ljava/lang/String;Ljava/lang/String;J" + LIST + "Ljava/lang/Class;I)" + SITE_TYPE;
        code.invokestatic(SITE, "of", factory, false);
        visitor.visitField(CONSTANT, "SITE", SITE_TYPE.getDescriptor(), null, null);
        code.putstatic(name, "SITE", SITE_TYPE.getDescriptor());
        code.finish(Type.VOID_TYPE);

        Code.method(
                visitor,
                Opcodes.ACC_PROTECTED,
                "site",
                "()" + SITE_TYPE,
                getter -> getter.getstatic(name, "SITE", SITE_TYPE.getDescriptor()));
    }

    /** Like reflection, it leaves out an annotation whose class is missing, as one for a linter often is. */
    private void buildAttributes(Code code) {
        List<AnnotationValue> values = List.copyOf(plan.attributes().values());
        code.iconst(values.size());
        code.newarray(ANNOTATIONS.getElementType());
        code.store(0, ANNOTATIONS);
        Object[] locals = {ANNOTATIONS.getDescriptor()};
        for (int i = 0; i < values.size(); i++) {
            Label start = new Label();
            Label missing = new Label();
            Label end = new Label();
            code.visitTryCatchBlock(start, missing, missing, MISSING_CLASS);
            code.mark(start);
            code.load(0, ANNOTATIONS);
            code.iconst(i);
            annotations.push(code, values.get(i));
            code.astore(ANNOTATIONS.getElementType());
            code.goTo(end);
            code.mark(missing);
            code.visitFrame(Opcodes.F_FULL, 1, locals, 1, new Object[] {MISSING_CLASS});
            code.pop();
            code.mark(end);
            code.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
        }
        code.load(0, ANNOTATIONS);
        code.invokestatic(LayerClass.BASE, "listOf", "(" + ANNOTATIONS + ")" + LIST, false);
    }

    private int earlierUsesOf(Use use) {
        return plan.attributes().keySet().stream()
                .filter(other -> other.type().equals(use.type()))
                .toList()
                .indexOf(use);
    }
}
