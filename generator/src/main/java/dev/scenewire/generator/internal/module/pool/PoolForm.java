package dev.scenewire.generator.internal.module.pool;

import dev.scenewire.generator.form.Choice;
import dev.scenewire.generator.form.Diagram;
import dev.scenewire.generator.form.Field;
import dev.scenewire.generator.form.Form;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.report.Diagnostics;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The tab of the pools: their list, and a picture of which holds which. */
record PoolForm(Registry registry, PoolGraph graph, Map<Pooled, Long> inScene, SlotCounts counts) {
    private static final String SCENE = "";

    void describe(Form form) {
        List<Pooled> own = registry.all().stream().filter(registry::isOwn).toList();
        Set<TypeInfo> taken = own.stream().map(Pooled::type).collect(Collectors.toSet());
        List<Choice> prefabs = form.prefabs(prefab -> prefab.blueprint()
                .mainType()
                .filter(type -> !taken.contains(type))
                .isPresent());
        Field exact = Field.toggle("exact", "Exact type", false).help("Serve no field of a supertype.");
        form.scene(Field.list("pools", "Pools", Field.entry("Pool", Field.choice("prefab", "Prefab", prefabs), exact)));
        own.forEach(pooled -> form.preview(pooled.place(), pooled + ": " + arithmetic(pooled)));
        List<Pooled> shown = registry.all().stream()
                .filter(pooled -> registry.isOwn(pooled) || counts.of(pooled) > 0 || !graph.isUsable(pooled))
                .toList();
        if (!shown.isEmpty()) {
            form.diagram(diagramOf(shown));
        }
    }

    private Diagram diagramOf(List<Pooled> shown) {
        List<Diagram.Box> boxes =
                new ArrayList<>(List.of(new Diagram.Box(SCENE, "Scene", "its components' fields", false)));
        List<Diagram.Arrow> arrows = new ArrayList<>();
        inScene.forEach((held, fields) -> arrows.add(arrow(SCENE, held, fields, false)));
        for (Pooled holder : shown) {
            String id = holder.type().name();
            boxes.add(new Diagram.Box(id, holder.toString(), arithmetic(holder), !graph.isUsable(holder)));
            graph.demandOf(holder.prefab().blueprint())
                    .forEach((held, fields) -> arrows.add(arrow(id, held, fields, graph.areOnOneCycle(holder, held))));
        }
        return new Diagram("Which holds which", boxes, arrows);
    }

    private static Diagram.Arrow arrow(String from, Pooled held, long fields, boolean onACycle) {
        return new Diagram.Arrow(from, held.type().name(), "×" + fields, onACycle);
    }

    private String arithmetic(Pooled pooled) {
        long slots = counts.of(pooled);
        if (!graph.isUsable(pooled)) {
            return "no slots, as it is on a cycle";
        }
        return slots == 0
                ? "no slots, as " + counts.arithmetic(pooled)
                : Diagnostics.number(slots) + (slots == 1 ? " slot = " : " slots = ") + counts.arithmetic(pooled);
    }
}
