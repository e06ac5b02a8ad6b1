package dev.scenewire.generator.internal.index;

import dev.scenewire.generator.index.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.signature.SignatureReader;
import org.objectweb.asm.signature.SignatureVisitor;

/** Reads a class file's generic signatures, and its plain descriptors, as type references. */
final class Signatures {
    record Header(List<String> typeParameters, List<TypeRef> supertypes) {}

    private Signatures() {}

    static TypeRef type(String signature) {
        List<TypeRef> result = new ArrayList<>();
        new SignatureReader(signature).acceptType(new TypeVisitor(result::add));
        return result.get(0);
    }

    static Header header(String signature) {
        Header header = new Header(new ArrayList<>(), new ArrayList<>());
        new SignatureReader(signature).accept(new SignatureVisitor(Opcodes.ASM9) {
            @Override
            public void visitFormalTypeParameter(String name) {
                header.typeParameters.add(name);
            }

            @Override
            public SignatureVisitor visitSuperclass() {
                return new TypeVisitor(header.supertypes::add);
            }

            @Override
            public SignatureVisitor visitInterface() {
                return new TypeVisitor(header.supertypes::add);
            }
        });
        return header;
    }

    private static final class TypeVisitor extends SignatureVisitor {
        private final Consumer<TypeRef> result;
        private final List<TypeRef> arguments = new ArrayList<>();
        private String name = "";

        TypeVisitor(Consumer<TypeRef> result) {
            super(Opcodes.ASM9);
            this.result = result;
        }

        @Override
        public void visitBaseType(char descriptor) {
            result.accept(TypeRef.named(
                    TypeRef.Kind.PRIMITIVE,
                    Type.getType(String.valueOf(descriptor)).getClassName()));
        }

        @Override
        public void visitTypeVariable(String variable) {
            result.accept(TypeRef.named(TypeRef.Kind.VARIABLE, variable));
        }

        @Override
        public SignatureVisitor visitArrayType() {
            return new TypeVisitor(element -> result.accept(TypeRef.around(TypeRef.Kind.ARRAY, element)));
        }

        @Override
        public void visitClassType(String internalName) {
            name = internalName.replace('/', '.');
        }

        @Override
        public void visitInnerClassType(String simpleName) {
            name += "$" + simpleName;
            arguments.clear();
        }

        @Override
        public void visitTypeArgument() {
            arguments.add(TypeRef.around(TypeRef.Kind.EXTENDS, TypeRef.OBJECT));
        }

        @Override
        public SignatureVisitor visitTypeArgument(char wildcard) {
            TypeRef.Kind kind = wildcard == SUPER ? TypeRef.Kind.SUPER : TypeRef.Kind.EXTENDS;
            return new TypeVisitor(type -> arguments.add(wildcard == INSTANCEOF ? type : TypeRef.around(kind, type)));
        }

        @Override
        public void visitEnd() {
            result.accept(new TypeRef(TypeRef.Kind.CLASS, name, List.copyOf(arguments)));
        }
    }
}
