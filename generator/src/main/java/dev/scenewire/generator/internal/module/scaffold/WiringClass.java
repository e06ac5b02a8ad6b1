package dev.scenewire.generator.internal.module.scaffold;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.module.ModuleContext;
import dev.scenewire.generator.module.Names;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes one part of the code that makes a scene's components and sets their fields, by number. */
final class WiringClass {
    private final ModuleContext context;
    private final int first;
    private final List<TypeInfo> types;
    private final List<WiringTable.Target> fields;
    private final FieldStores stores;

    private WiringClass(ModuleContext context, WiringTable table, int first) {
        this.context = context;
        this.first = first;
        types = slice(table.types(), first);
        fields = slice(table.fields(), first);
        stores = new FieldStores(context);
    }

    static List<TypeSpec> generate(ModuleContext context, WiringTable table) {
        List<TypeSpec> parts = new ArrayList<>();
        int most = Math.max(table.types().size(), table.fields().size());
        for (int first = 0; first < most; first += WiringTable.PART_SIZE) {
            ClassName name = context.scene().className(parts.isEmpty() ? "Wiring" : "Wiring" + (parts.size() + 1));
            parts.add(new WiringClass(context, table, first).build(name));
        }
        return parts;
    }

    private TypeSpec build(ClassName name) {
        return TypeSpec.classBuilder(name)
                .addJavadoc(
                        "Makes the components of the scene $L and sets their fields, in place of reflection.\n",
                        Names.javadoc(context.scene().name()))
                .addJavadoc("The weaver turns each call to a native method into a store.\n")
                .addAnnotation(Internals.NO_WARNINGS)
                .addModifiers(Modifier.FINAL)
                .addSuperinterface(Internals.WIRING)
                .addMethod(create())
                .addMethod(set())
                .addMethod(checkWoven())
                .addMethod(describe())
                .addMethods(stores.methods())
                .build();
    }

    private MethodSpec create() {
        MethodSpec.Builder method = overriding("create")
                .returns(Object.class)
                .addParameter(int.class, "type")
                .addException(Throwable.class);
        CodeBlock unknown = CodeBlock.of("throw new $T($S + type)", IllegalArgumentException.class, "no type ");
        if (types.isEmpty()) {
            return method.addStatement(unknown).build();
        }
        method.addCode("return switch (type) {\n$>");
        for (int i = 0; i < types.size(); i++) {
            method.addStatement("case $L -> new $T()", first + i, types.get(i).className());
        }
        return method.addStatement("default -> $L", unknown).addCode("$<};\n").build();
    }

    private MethodSpec set() {
        MethodSpec.Builder method = overriding("set")
                .addParameter(int.class, "field")
                .addParameter(Object.class, "component")
                .addParameter(Internals.SCENE_INPUT, "input")
                .beginControlFlow("switch (field)");
        for (int i = 0; i < fields.size(); i++) {
            method.addStatement("case $L -> $L", first + i, stores.store(fields.get(i)));
        }
        return method.addStatement("default -> throw new $T($S + field)", IllegalArgumentException.class, "no field ")
                .endControlFlow()
                .build();
    }

    private MethodSpec checkWoven() {
        MethodSpec.Builder method = overriding("checkWoven");
        for (TypeInfo type : types) {
            if (context.index().isBehaviour(type)) {
                method.addStatement(
                        "$1T.scenewire$$require($2T.scenewire$$unwoven($2T.class))",
                        Internals.WOVEN_BEHAVIOUR,
                        type.className());
            }
        }
        return method.build();
    }

    private MethodSpec describe() {
        MethodSpec.Builder method = overriding("describe").addParameter(Internals.CATALOG, "catalog");
        for (TypeInfo type : types) {
            if (context.index().isBehaviour(type)) {
                method.addStatement(
                        "$1T.scenewire$$describe(catalog.add($1T.class, $2S))", type.className(), type.name());
            }
        }
        return method.build();
    }

    private static MethodSpec.Builder overriding(String name) {
        return MethodSpec.methodBuilder(name).addAnnotation(Override.class).addModifiers(Modifier.PUBLIC);
    }

    private static <T> List<T> slice(List<T> all, int first) {
        return all.subList(Math.min(first, all.size()), Math.min(first + WiringTable.PART_SIZE, all.size()));
    }
}
