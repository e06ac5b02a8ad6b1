package dev.scenewire.generator.internal.module.pool;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.form.Form;
import dev.scenewire.generator.index.FieldInfo;
import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.model.ComponentModel;
import dev.scenewire.generator.model.ObjectModel;
import dev.scenewire.generator.model.ObjectTree;
import dev.scenewire.generator.model.Size;
import dev.scenewire.generator.module.GeneratorModule;
import dev.scenewire.generator.module.ModuleContext;
import dev.scenewire.generator.module.Names;
import dev.scenewire.generator.module.RootCode;
import dev.scenewire.generator.module.Tab;
import dev.scenewire.generator.report.Explanation;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sizes the pools, and fills the {@code @WirePool} fields of the scene and of every factory's prefab. */
public final class PoolModule implements GeneratorModule {
    private record Count(long slots, String arithmetic) {}

    private final Map<Pooled, Count> counts = new LinkedHashMap<>();
    private Map<Pooled, List<ComponentModel>> slots = Map.of();
    private @Nullable PoolForm description;

    @Override
    public int order() {
        return 100;
    }

    @Override
    public Set<String> sceneKeys() {
        return Set.of("pools");
    }

    @Override
    public Set<String> libraryKeys() {
        return sceneKeys();
    }

    @Override
    public void loadConfig(ModuleContext context) {
        Registry registry = new Registry(context);
        PoolGraph graph = new PoolGraph(registry, context.diagnostics());
        ObjectTree scene = context.model().tree();
        Map<Pooled, Long> inScene = graph.demandOf(scene);
        SlotCounts formula = new SlotCounts(graph, inScene);
        description = new PoolForm(registry, graph, inScene, formula);
        registry.all().stream()
                .filter(graph::isUsable)
                // A game that does not ask for such a type by name need not hear of it.
                .filter(pooled -> registry.isOwn(pooled) || !pooled.exact() || formula.of(pooled) > 0)
                .forEach(pooled -> counts.put(pooled, new Count(formula.of(pooled), formula.arithmetic(pooled))));
        // Every tree is measured before any slot is made.
        List<ObjectTree> trees = context.model().allTrees().stream()
                .filter(tree -> reserve(context, tree, graph.sizeOf(tree == scene ? inScene : graph.demandOf(tree))))
                .toList();
        SlotFiller filler = new SlotFiller(context, registry, graph);
        for (ObjectTree tree : trees) {
            Map<Pooled, List<ComponentModel>> filled = filler.fill(tree);
            slots = tree == scene ? filled : slots;
        }
    }

    /** Returns whether the tree needs slots and can take them. */
    private static boolean reserve(ModuleContext context, ObjectTree tree, Size needed) {
        if (needed.objects() == 0) {
            return false;
        }
        context.model()
                .reserve(
                        needed.plus(Size.EMPTY_OBJECT),
                        context.sceneFile().get("pools").place());
        Optional<ObjectModel> rival = tree.root().find(SlotFiller.FOLDER);
        rival.ifPresent(object -> context.diagnostics()
                .error(
                        object.blueprint().place(),
                        "the name 'Pool' is needed here for pool slots",
                        "rename this object"));
        return rival.isEmpty();
    }

    @Override
    public Map<String, Long> entries() {
        Map<String, Long> entries = new HashMap<>();
        counts.forEach((pooled, count) -> entries.put(pooled.type().qualifiedName(), count.slots));
        return entries;
    }

    @Override
    public void generateCode(ModuleContext context, RootCode root) {
        slots.forEach((pooled, members) -> {
            ClassName type = pooled.type().className();
            String field = root.addField(ArrayTypeName.of(type), Names.accessor(Names.sanitize(pooled + " Pool")));
            context.model().export(field, members);
            root.addBinding("this.$N = new $T[$L]", field, type, members.size());
            root.addBinding("scene.fill($S, this.$N)", field, field);
        });
    }

    @Override
    public void explain(ModuleContext context, Explanation explanation) {
        Map<String, Long> data = new LinkedHashMap<>();
        counts.forEach((pooled, count) -> {
            String name = pooled.type().qualifiedName();
            explanation.line("Pools", name + ": " + count.slots + " = " + count.arithmetic);
            if (count.slots > 0) {
                data.put(name, count.slots);
            }
        });
        explanation.put("pools", data);
    }

    @Override
    public Map<String, byte[]> wire(ModuleContext context, TypeIndex compiled) {
        Map<TypeInfo, List<FieldInfo>> gone = new HashMap<>();
        for (ObjectTree tree : context.model().allTrees()) {
            for (ComponentModel component : tree.components()) {
                gone.computeIfAbsent(component.type(), type -> compare(context, type, compiled))
                        .forEach(component::unassign);
            }
        }
        return Map.of();
    }

    @Override
    public Optional<Tab> tab() {
        return Optional.of(new Tab(
                "Pools",
                "Prefabs that fill @WirePool fields. The build counts the slots, so there is no size to set."));
    }

    @Override
    public void form(ModuleContext context, Form form) {
        Objects.requireNonNull(description).describe(form);
    }

    /** Warns of each pooled field that only the source or only the compiled class has, and returns the former. */
    private static List<FieldInfo> compare(ModuleContext context, TypeInfo type, TypeIndex compiled) {
        List<FieldInfo> counted = pooledFields(context.index(), type);
        List<FieldInfo> actual = compiled.find(type.name())
                .map(found -> pooledFields(compiled, found))
                .orElse(counted);
        List<FieldInfo> gone = without(counted, actual);
        gone.forEach(field ->
                warnOfMismatch(context, field.place(), field, "the source has it, and the compiled class does not"));
        without(actual, counted)
                .forEach(field -> warnOfMismatch(
                        context, type.place(), field, "the compiled class has it, and the source does not"));
        return gone;
    }

    private static void warnOfMismatch(ModuleContext context, Place place, FieldInfo field, String why) {
        context.diagnostics()
                .warning(place, "the @WirePool field " + field + " stays empty: " + why, "compile again, from clean");
    }

    private static List<FieldInfo> pooledFields(TypeIndex index, TypeInfo type) {
        return index.fields(type).stream().filter(FieldInfo::isPooled).toList();
    }

    private static List<FieldInfo> without(List<FieldInfo> fields, List<FieldInfo> others) {
        return fields.stream()
                .filter(field -> others.stream().noneMatch(field::isSameAs))
                .toList();
    }
}
