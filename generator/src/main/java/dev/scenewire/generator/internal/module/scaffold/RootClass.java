package dev.scenewire.generator.internal.module.scaffold;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.scenewire.generator.index.RuntimeTypes;
import dev.scenewire.generator.model.StartPhase;
import dev.scenewire.generator.module.ModuleContext;
import dev.scenewire.generator.module.Names;
import dev.scenewire.generator.module.RootCode;
import dev.scenewire.generator.module.SceneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Writes a scene's root and its shadow class. */
final class RootClass {

    private static final int STATEMENTS_PER_METHOD = 500;

    private RootClass() {}

    static String resourceOf(SceneId scene) {
        return scene.className("Root").reflectionName().replace('.', '/') + ".scenewire";
    }

    static String phaseName(StartPhase phase) {
        return phase.name().toLowerCase(Locale.ROOT);
    }

    /** The baked list of a phase's behaviours. No field's list can have a name with a space. */
    static String listOf(StartPhase phase) {
        return "start " + phaseName(phase);
    }

    static TypeSpec root(ModuleContext context, RootCode code, List<TypeSpec> wiring, long fingerprint) {
        SceneId scene = context.scene();
        ClassName self = scene.className("Root");
        List<MethodSpec> binding = steps("bind", code.bindings());
        List<MethodSpec> starting = steps("start", startSequence(context, code));
        return TypeSpec.classBuilder(self)
                .addJavadoc("The root of the scene $L.\n", Names.javadoc(scene.name()))
                .addAnnotation(Internals.NO_WARNINGS)
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .superclass(RuntimeTypes.api("Root"))
                .addField(SceneConstant.of(context, wiring, fingerprint, binding, starting))
                .addFields(code.fields())
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .addParameter(RuntimeTypes.api("World"), "world")
                        .addStatement("super(world)")
                        .build())
                .addMethods(EntryPoints.of(self))
                .addMethods(code.methods())
                .addMethods(binding)
                .addMethods(starting)
                .build();
    }

    static TypeSpec shadow(SceneId scene) {
        ClassName root = scene.className("Root");
        return TypeSpec.classBuilder(scene.className("Behaviour"))
                .addJavadoc("A behaviour of the scene $L, which sees its root typed.\n", Names.javadoc(scene.name()))
                .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
                .superclass(RuntimeTypes.api("Behaviour"))
                .addSuperinterface(Internals.SCENE_BOUND)
                .addMethod(MethodSpec.methodBuilder("root")
                        .addJavadoc("The root given on construction; null before that.\n")
                        .addAnnotation(Override.class)
                        .addModifiers(Modifier.PUBLIC)
                        .returns(root)
                        .addStatement("return ($T) super.root()", root)
                        .build())
                .build();
    }

    private static List<CodeBlock> startSequence(ModuleContext context, RootCode code) {
        Set<StartPhase> withBehaviours = context.model().tree().startOrder().keySet();
        List<CodeBlock> statements = new ArrayList<>();
        for (StartPhase phase : StartPhase.values()) {
            if (withBehaviours.contains(phase)) {
                statements.add(CodeBlock.of("scene.construct($S)", listOf(phase)));
            }
            statements.addAll(code.startSteps(phase));
        }
        return statements;
    }

    /** As many methods as keep each well inside the JVM's limit on a method's size. */
    private static List<MethodSpec> steps(String name, List<CodeBlock> statements) {
        List<MethodSpec> methods = new ArrayList<>();
        for (int from = 0; from < statements.size(); from += STATEMENTS_PER_METHOD) {
            MethodSpec.Builder method = MethodSpec.methodBuilder(methods.isEmpty() ? name : name + (methods.size() + 1))
                    .addModifiers(Modifier.PRIVATE)
                    .addParameter(Internals.LOADED_SCENE, "scene");
            statements
                    .subList(from, Math.min(statements.size(), from + STATEMENTS_PER_METHOD))
                    .forEach(method::addStatement);
            methods.add(method.build());
        }
        return methods;
    }
}
