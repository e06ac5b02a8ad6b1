package dev.scenewire.generator.internal.module.scaffold;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.index.RuntimeTypes;
import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.model.ComponentModel;
import dev.scenewire.generator.module.GeneratorModule;
import dev.scenewire.generator.module.ModuleContext;
import dev.scenewire.generator.module.RootCode;
import dev.scenewire.generator.module.SceneId;
import dev.scenewire.generator.report.Explanation;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs last, and turns what the other modules have added into classes and a baked scene. */
public final class ScaffoldModule implements GeneratorModule {
    private static final List<String> ROOT_MEMBERS =
            List.of("world", "load", "host", "join", "instance", "log", "memory", "translations");
    private static final List<String> OBJECT_MEMBERS =
            List.of("clone", "equals", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");

    private final Map<String, Place> reserved = new HashMap<>();
    private @Nullable WiringTable table;
    private long fingerprint;

    @Override
    public int order() {
        return Integer.MAX_VALUE;
    }

    @Override
    public Map<ClassName, ClassName> generatedTypes(SceneId scene) {
        return Map.of(
                scene.className("Root"), RuntimeTypes.api("Root"),
                scene.className("Behaviour"), RuntimeTypes.api("Behaviour"),
                scene.className("Wiring"), ClassName.OBJECT);
    }

    @Override
    public void loadConfig(ModuleContext context) {
        ROOT_MEMBERS.forEach(name -> reserved.put(name, context.scene().file()));
        OBJECT_MEMBERS.forEach(name -> reserved.put(name, context.scene().file()));
    }

    @Override
    public Map<String, Place> exposedNames() {
        return reserved;
    }

    @Override
    public int namePrecedence() {
        return RESERVED_PRECEDENCE;
    }

    @Override
    public Map<String, Long> entries() {
        return Map.of();
    }

    @Override
    public Set<String> watchedComponentTypes() {
        return table == null
                ? Set.of()
                : table.types().stream().map(TypeInfo::name).collect(Collectors.toSet());
    }

    @Override
    public void generateCode(ModuleContext context, RootCode root) {
        table = new WiringTable(context.model());
        table.types().forEach(type -> warnOfForeignRoot(context, type));
        List<TypeSpec> wiring = WiringClass.generate(context, table);
        fingerprint = Fingerprint.of(context.index(), table, root);
        wiring.forEach(root::addClass);
        root.addClass(RootClass.root(context, root, wiring, fingerprint));
        root.addClass(RootClass.shadow(context.scene()));
    }

    private static void warnOfForeignRoot(ModuleContext context, TypeInfo component) {
        for (String name : context.index().supertypes(component)) {
            // A generated class has its scene's file for a place.
            context.index()
                    .find(name)
                    .filter(ancestor -> ancestor.place().file().endsWith(".scene.yaml")
                            && !ancestor.place().equals(context.scene().file()))
                    .ifPresent(shadow -> context.diagnostics()
                            .warning(
                                    component.place(),
                                    component + " extends " + shadow + ", so its root() fails in "
                                            + context.scene().file(),
                                    "extend "
                                            + context.scene()
                                                    .className("Behaviour")
                                                    .simpleName() + ", or Behaviour to use it in several scenes"));
        }
    }

    @Override
    public void explain(ModuleContext context, Explanation explanation) {
        Map<String, List<String>> order = new LinkedHashMap<>();
        context.model().tree().startOrder().forEach((phase, members) -> {
            List<String> names = members.stream().map(ComponentModel::toString).toList();
            order.put(RootClass.phaseName(phase), names);
            names.forEach(name -> explanation.line("Start order", RootClass.phaseName(phase) + ": " + name));
        });
        explanation.put("startOrder", order);
    }

    @Override
    public Map<String, byte[]> wire(ModuleContext context, TypeIndex compiled) throws IOException {
        WiringTable numbers = Objects.requireNonNull(table);
        CompiledCheck.run(context, numbers, compiled);
        return Map.of(
                RootClass.resourceOf(context.scene()),
                new Baker(context.index(), numbers).bake(context.model(), fingerprint));
    }
}
