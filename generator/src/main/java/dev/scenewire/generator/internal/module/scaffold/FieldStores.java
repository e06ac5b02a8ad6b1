package dev.scenewire.generator.internal.module.scaffold;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.scenewire.generator.index.FieldInfo;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.index.TypeRef;
import dev.scenewire.generator.module.ModuleContext;
import dev.scenewire.generator.module.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.element.Modifier;

/** Writes the statement that sets a field of {@code component} from {@code input}, and the methods that it needs. */
final class FieldStores {
    private final ModuleContext context;
    private final ValueReaders readers;
    /** One for each type of value, not for each field, as a large scene's build would be mostly theirs. */
    private final Map<String, MethodSpec> writers = new TreeMap<>();

    FieldStores(ModuleContext context) {
        this.context = context;
        readers = new ValueReaders(context.index());
    }

    List<MethodSpec> methods() {
        List<MethodSpec> methods = new ArrayList<>(readers.methods());
        methods.addAll(writers.values());
        return methods;
    }

    CodeBlock store(WiringTable.Target target) {
        FieldInfo field = target.field();
        if (field.is(Modifier.PUBLIC) && !field.isPooled()) {
            // Through the declaring class where possible, because a subclass may hide the field.
            TypeInfo via = context.index()
                    .find(field.owner())
                    .filter(owner -> owner.isVisibleFrom(context.scene().packageName()))
                    .orElse(target.component());
            return CodeBlock.of("(($T) component).$N = $L", via.className(), field.name(), readers.read(field.type()));
        }
        return CodeBlock.of(
                "$1N(($2T) component, $3L, $2T.class, $4S)",
                writerOf(field.type()),
                target.component().className(),
                field.isPooled() ? readers.readObject() : readers.readUntyped(field.type()),
                field.owner() + "." + field.name());
    }

    private MethodSpec writerOf(TypeRef type) {
        boolean primitive = type.kind() == TypeRef.Kind.PRIMITIVE;
        return writers.computeIfAbsent(
                "set" + (primitive ? Names.sanitize(type.name()) : "Object"),
                name -> writer(name, primitive ? new TypeNames(context.index()).of(type) : ClassName.OBJECT));
    }

    private static MethodSpec writer(String name, TypeName value) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Internals.FIELD_WRITER)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.NATIVE)
                .addParameter(Object.class, "target")
                .addParameter(value, "value")
                .addParameter(Class.class, "type")
                .addParameter(String.class, "field")
                .build();
    }
}
