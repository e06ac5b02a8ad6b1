package dev.scenewire.generator.internal.module.scaffold;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.scenewire.generator.index.RuntimeTypes;
import dev.scenewire.generator.module.ModuleContext;
import dev.scenewire.generator.module.SceneId;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes a root's constant {@code SCENE}, by which a world loads that scene and finds the others. */
final class SceneConstant {
    private static final ClassName LINKED_SCENE = RuntimeTypes.api("LinkedScene");

    private SceneConstant() {}

    static FieldSpec of(
            ModuleContext context,
            List<TypeSpec> wiring,
            long fingerprint,
            List<MethodSpec> binding,
            List<MethodSpec> starting) {
        ClassName root = context.scene().className("Root");
        TypeName type = ParameterizedTypeName.get(LINKED_SCENE, root);
        CodeBlock parts =
                wiring.stream().map(part -> CodeBlock.of(",\nnew $N()", part)).collect(CodeBlock.joining(""));
        TypeSpec value = TypeSpec.anonymousClassBuilder("$S", root.simpleName())
                .superclass(type)
                .addMethod(overriding("read")
                        .returns(Internals.BAKED_SCENE)
                        .addStatement(
                                "return $T.load(\n$T.class,\n$S,\n0x$LL$L)",
                                Internals.BAKED_SCENE,
                                root,
                                "/" + RootClass.resourceOf(context.scene()),
                                Long.toHexString(fingerprint),
                                parts)
                        .build())
                .addMethod(overriding("newRoot")
                        .returns(root)
                        .addParameter(RuntimeTypes.api("World"), "world")
                        .addStatement("return new $T(world)", root)
                        .build())
                .addMethod(running("bind", root, binding))
                .addMethod(running("start", root, starting))
                .addMethod(linked(context.linkedScenes()))
                .build();
        return FieldSpec.builder(type, "SCENE", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .addJavadoc("This scene, for {@code world.changeScene}.\n")
                .initializer("$L", value)
                .build();
    }

    private static MethodSpec running(String name, ClassName root, List<MethodSpec> steps) {
        MethodSpec.Builder method =
                overriding(name).addParameter(root, "root").addParameter(Internals.LOADED_SCENE, "scene");
        steps.forEach(step -> method.addStatement("root.$N(scene)", step));
        return method.build();
    }

    /** A switch, so that another scene's classes load only when it is asked for. */
    private static MethodSpec linked(List<SceneId> scenes) {
        MethodSpec.Builder method = overriding("linked")
                .returns(ParameterizedTypeName.get(LINKED_SCENE, WildcardTypeName.subtypeOf(Object.class)))
                .addParameter(String.class, "name")
                .addCode("return switch (name) {\n$>");
        for (SceneId scene : scenes) {
            method.addStatement("case $S -> $T.SCENE", scene.className("Root").simpleName(), scene.className("Root"));
        }
        return method.addStatement("default -> null").addCode("$<};\n").build();
    }

    private static MethodSpec.Builder overriding(String name) {
        return MethodSpec.methodBuilder(name).addAnnotation(Override.class).addModifiers(Modifier.PROTECTED);
    }
}
