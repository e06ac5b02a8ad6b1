package dev.scenewire.weaver.internal.classes;

import dev.scenewire.weaver.internal.classes.JavaType.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.signature.SignatureReader;
import org.objectweb.asm.signature.SignatureVisitor;
import org.objectweb.asm.tree.ClassNode;

/** The generic types in a class's or member's declaration. */
public final class Signature extends SignatureVisitor {
    private final Map<String, List<JavaType>> variables = new LinkedHashMap<>();
    private final List<JavaType> supertypes = new ArrayList<>();
    private final List<JavaType> parameters = new ArrayList<>();
    private List<JavaType> currentBounds = new ArrayList<>();
    private JavaType type = JavaType.VOID;

    private Signature() {
        super(Opcodes.ASM9);
    }

    public static Signature of(Member member) {
        return parse(member.isField() ? "()" + member.signature() : member.signature());
    }

    /** The member as the JVM sees it. */
    public static Signature erased(Member member) {
        return parse(member.isField() ? "()" + member.descriptor() : member.descriptor());
    }

    public static Signature of(ClassNode type) {
        if (type.signature != null) {
            return parse(type.signature);
        }
        Signature plain = new Signature();
        if (type.superName != null) {
            plain.supertypes.add(JavaType.named(type.superName));
        }
        type.interfaces.forEach(name -> plain.supertypes.add(JavaType.named(name)));
        return plain;
    }

    private static Signature parse(String text) {
        Signature signature = new Signature();
        new SignatureReader(text).accept(signature);
        return signature;
    }

    /** The type variables that it declares, in order, with their bounds. */
    public Map<String, List<JavaType>> variables() {
        return variables;
    }

    public List<JavaType> supertypes() {
        return supertypes;
    }

    public List<JavaType> parameters() {
        return parameters;
    }

    /** A field's type, or a method's result. */
    public JavaType type() {
        return type;
    }

    @Override
    public void visitFormalTypeParameter(String name) {
        currentBounds = new ArrayList<>();
        variables.put(name, currentBounds);
    }

    @Override
    public SignatureVisitor visitClassBound() {
        return new TypeReader(currentBounds::add);
    }

    @Override
    public SignatureVisitor visitInterfaceBound() {
        return visitClassBound();
    }

    @Override
    public SignatureVisitor visitSuperclass() {
        return new TypeReader(supertypes::add);
    }

    @Override
    public SignatureVisitor visitInterface() {
        return visitSuperclass();
    }

    @Override
    public SignatureVisitor visitParameterType() {
        return new TypeReader(parameters::add);
    }

    @Override
    public SignatureVisitor visitReturnType() {
        return new TypeReader(result -> type = result);
    }

    @Override
    public SignatureVisitor visitExceptionType() {
        return new TypeReader(thrown -> {});
    }

    private static final class TypeReader extends SignatureVisitor {
        private final Consumer<JavaType> done;
        private final List<JavaType> arguments = new ArrayList<>();
        private String className = "";

        TypeReader(Consumer<JavaType> done) {
            super(Opcodes.ASM9);
            this.done = done;
        }

        @Override
        public void visitBaseType(char descriptor) {
            done.accept(new JavaType(Kind.PRIMITIVE, String.valueOf(descriptor), List.of()));
        }

        @Override
        public void visitTypeVariable(String name) {
            done.accept(JavaType.variable(Kind.VARIABLE, name));
        }

        @Override
        public SignatureVisitor visitArrayType() {
            return around(Kind.ARRAY, done);
        }

        @Override
        public void visitClassType(String name) {
            className = name;
        }

        @Override
        public void visitInnerClassType(String name) {
            className += "$" + name;
            arguments.clear();
        }

        @Override
        public void visitTypeArgument() {
            arguments.add(new JavaType(Kind.EXTENDS, "", List.of(JavaType.OBJECT)));
        }

        @Override
        public SignatureVisitor visitTypeArgument(char wildcard) {
            return wildcard == INSTANCEOF
                    ? new TypeReader(arguments::add)
                    : around(wildcard == EXTENDS ? Kind.EXTENDS : Kind.SUPER, arguments::add);
        }

        @Override
        public void visitEnd() {
            done.accept(new JavaType(Kind.CLASS, className, List.copyOf(arguments)));
        }

        private static TypeReader around(Kind kind, Consumer<JavaType> done) {
            return new TypeReader(part -> done.accept(new JavaType(kind, "", List.of(part))));
        }
    }
}
