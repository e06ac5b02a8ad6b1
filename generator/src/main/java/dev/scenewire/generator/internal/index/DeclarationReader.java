package dev.scenewire.generator.internal.index;

import com.palantir.javapoet.ClassName;
import com.sun.source.tree.AnnotatedTypeTree;
import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WildcardTree;
import dev.scenewire.generator.index.FieldInfo;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.index.TypeInfo.Access;
import dev.scenewire.generator.index.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Reads the declarations out of one file's syntax tree, leaving type names as they were written. */
final class DeclarationReader {
    private final CompilationUnitTree unit;
    private final Positions positions;

    DeclarationReader(Positions positions) {
        this.unit = positions.unit();
        this.positions = positions;
    }

    List<String> imports() {
        return unit.getImports().stream()
                .map(line -> dotted(line.getQualifiedIdentifier()))
                .toList();
    }

    List<TypeInfo> types() {
        List<TypeInfo> types = new ArrayList<>();
        collect(unit.getTypeDecls(), null, types);
        return List.copyOf(types);
    }

    private void collect(List<? extends Tree> members, @Nullable TypeInfo enclosing, List<TypeInfo> types) {
        for (ClassTree tree : only(ClassTree.class, members)) {
            // A half-typed class may have no name yet.
            if (SourceVersion.isName(tree.getSimpleName())) {
                TypeInfo type = read(tree, enclosing);
                types.add(type);
                collect(tree.getMembers(), type, types);
            }
        }
    }

    private TypeInfo read(ClassTree tree, @Nullable TypeInfo enclosing) {
        String simpleName = tree.getSimpleName().toString();
        ClassName className = enclosing == null
                ? ClassName.get(dotted(unit.getPackageName()), simpleName)
                : enclosing.className().nestedClass(simpleName);
        Set<Modifier> modifiers = tree.getModifiers().getFlags();
        boolean inInterface = enclosing != null && enclosing.kind() == TypeInfo.Kind.INTERFACE;
        boolean standsAlone = enclosing == null || inInterface || modifiers.contains(Modifier.STATIC);
        Access own = modifiers.contains(Modifier.PUBLIC) || inInterface
                ? Access.PUBLIC
                : modifiers.contains(Modifier.PRIVATE) ? Access.PRIVATE : Access.PACKAGE;

        List<TypeRef> supertypes = new ArrayList<>();
        supertypes.add(tree.getExtendsClause() == null ? TypeRef.OBJECT : typeOf(tree.getExtendsClause()));
        tree.getImplementsClause().forEach(type -> supertypes.add(typeOf(type)));
        List<FieldInfo> fields = new ArrayList<>();
        List<String> constants = new ArrayList<>();
        for (VariableTree field : only(VariableTree.class, tree.getMembers())) {
            if (isConstantOf(tree, field)) {
                constants.add(field.getName().toString());
            } else {
                fields.add(readField(className.reflectionName(), field));
            }
        }
        return new TypeInfo(
                className.reflectionName(),
                className,
                kindOf(tree),
                enclosing == null ? own : own.within(enclosing.access()),
                standsAlone && hasDefaultConstructor(tree, own),
                tree.getTypeParameters().stream()
                        .map(variable -> variable.getName().toString())
                        .toList(),
                supertypes,
                fields,
                constants,
                Set.copyOf(annotationsOf(tree.getModifiers())),
                positions.placeOf(tree));
    }

    private FieldInfo readField(String owner, VariableTree field) {
        return new FieldInfo(
                owner,
                field.getName().toString(),
                typeOf(field.getType()),
                Set.copyOf(field.getModifiers().getFlags()),
                Set.copyOf(annotationsOf(field.getModifiers())),
                positions.placeOf(field.getType() == null ? field : field.getType()));
    }

    /** The parser gives each constant a {@code new} of its enum, which nothing else may have. */
    private static boolean isConstantOf(ClassTree type, VariableTree field) {
        return type.getKind() == Tree.Kind.ENUM
                && field.getInitializer() instanceof NewClassTree creation
                && dotted(creation.getIdentifier()).contentEquals(type.getSimpleName());
    }

    private static boolean hasDefaultConstructor(ClassTree type, Access access) {
        List<MethodTree> constructors = only(MethodTree.class, type.getMembers()).stream()
                .filter(method -> method.getName().contentEquals("<init>"))
                .toList();
        return constructors.isEmpty()
                ? access == Access.PUBLIC
                : constructors.stream()
                        .anyMatch(constructor -> constructor.getParameters().isEmpty()
                                && constructor.getModifiers().getFlags().contains(Modifier.PUBLIC));
    }

    private static TypeInfo.Kind kindOf(ClassTree tree) {
        return switch (tree.getKind()) {
            case ENUM -> TypeInfo.Kind.ENUM;
            case RECORD -> TypeInfo.Kind.RECORD;
            case INTERFACE, ANNOTATION_TYPE -> TypeInfo.Kind.INTERFACE;
            default ->
                tree.getModifiers().getFlags().contains(Modifier.ABSTRACT)
                        ? TypeInfo.Kind.ABSTRACT_CLASS
                        : TypeInfo.Kind.CLASS;
        };
    }

    static List<String> annotationsOf(ModifiersTree modifiers) {
        return modifiers.getAnnotations().stream()
                .map(annotation -> dotted(annotation.getAnnotationType()))
                .toList();
    }

    private static TypeRef typeOf(@Nullable Tree tree) {
        if (tree instanceof PrimitiveTypeTree) {
            return TypeRef.named(TypeRef.Kind.PRIMITIVE, tree.toString());
        } else if (tree instanceof AnnotatedTypeTree annotated) {
            return typeOf(annotated.getUnderlyingType());
        } else if (tree instanceof ArrayTypeTree array) {
            return TypeRef.around(TypeRef.Kind.ARRAY, typeOf(array.getType()));
        } else if (tree instanceof WildcardTree wildcard) {
            return TypeRef.around(
                    tree.getKind() == Tree.Kind.SUPER_WILDCARD ? TypeRef.Kind.SUPER : TypeRef.Kind.EXTENDS,
                    wildcard.getBound() == null ? TypeRef.OBJECT : typeOf(wildcard.getBound()));
        }
        List<TypeRef> arguments = tree instanceof ParameterizedTypeTree generic
                ? generic.getTypeArguments().stream()
                        .map(DeclarationReader::typeOf)
                        .toList()
                : List.of();
        return new TypeRef(TypeRef.Kind.UNRESOLVED, dotted(tree), arguments);
    }

    /** A name without its annotations and type arguments. A tree's own text would escape non-Latin letters. */
    static String dotted(@Nullable Tree tree) {
        if (tree instanceof IdentifierTree identifier) {
            return identifier.getName().toString();
        } else if (tree instanceof MemberSelectTree select) {
            return dotted(select.getExpression()) + "." + select.getIdentifier();
        } else if (tree instanceof AnnotatedTypeTree annotated) {
            return dotted(annotated.getUnderlyingType());
        }
        return tree instanceof ParameterizedTypeTree generic ? dotted(generic.getType()) : "";
    }

    static <T> List<T> only(Class<T> kind, List<? extends Tree> trees) {
        return trees.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
