package dev.scenewire.generator.internal.module.pool;

import dev.scenewire.generator.model.Blueprint;
import dev.scenewire.generator.model.ComponentModel;
import dev.scenewire.generator.model.ObjectTree;
import dev.scenewire.generator.model.Size;
import dev.scenewire.generator.report.Diagnostics;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.connectivity.KosarajuStrongConnectivityInspector;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.graph.AsSubgraph;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.EdgeReversedGraph;
import org.jgrapht.traverse.TopologicalOrderIterator;

/** Which pooled types hold which, and how many. An edge runs from a holder to what it holds. */
final class PoolGraph {
    private static final Comparator<Pooled> FILE_ORDER = Comparator.comparingInt(Pooled::position);

    private final Registry registry;
    private final Graph<Pooled, DefaultEdge> graph = new DefaultDirectedGraph<>(DefaultEdge.class);
    private final Map<Blueprint, Map<Pooled, Long>> demands = new HashMap<>();
    private final Map<Pooled, Set<Pooled>> cycles = new HashMap<>();
    private final List<Pooled> heldFirst = new ArrayList<>();
    private final Map<Pooled, Size> sizes = new HashMap<>();

    PoolGraph(Registry registry, Diagnostics diagnostics) {
        this.registry = registry;
        registry.all().forEach(graph::addVertex);
        for (Pooled holder : registry.all()) {
            demandOf(holder.prefab().blueprint()).keySet().forEach(held -> graph.addEdge(holder, held));
        }
        for (Set<Pooled> component : new KosarajuStrongConnectivityInspector<>(graph).stronglyConnectedSets()) {
            Pooled first = component.stream().min(FILE_ORDER).orElseThrow();
            if (component.size() > 1 || graph.containsEdge(first, first)) {
                reportCycle(first, component, diagnostics);
                graph.removeAllVertices(component);
                component.forEach(member -> cycles.put(member, component));
            }
        }
        new TopologicalOrderIterator<>(new EdgeReversedGraph<>(graph), FILE_ORDER).forEachRemaining(heldFirst::add);
        for (Pooled pooled : heldFirst) {
            Blueprint prefab = pooled.prefab().blueprint();
            sizes.put(pooled, prefab.size().plus(sizeOf(demandOf(prefab))));
        }
    }

    /** The types that are on no cycle, each before whatever holds it and otherwise in file order. */
    List<Pooled> heldFirst() {
        return heldFirst;
    }

    boolean areOnOneCycle(Pooled one, Pooled other) {
        return cycles.getOrDefault(one, Set.of()).contains(other);
    }

    boolean isUsable(Pooled pooled) {
        return graph.containsVertex(pooled);
    }

    /** The fields of each type on a tree's components. */
    Map<Pooled, Long> demandOf(ObjectTree tree) {
        Map<Pooled, Long> demand = new LinkedHashMap<>();
        for (ComponentModel component : tree.components()) {
            registry.needsOf(component.type()).forEach(need -> demand.merge(need.pooled(), 1L, Size::add));
        }
        return demand;
    }

    /** The fields of each type in a prefab, which is not written out for this. Nesting bounds the recursion. */
    Map<Pooled, Long> demandOf(Blueprint blueprint) {
        Map<Pooled, Long> known = demands.get(blueprint);
        if (known != null) {
            return known;
        }
        Map<Pooled, Long> demand = new LinkedHashMap<>();
        for (Blueprint.Part part : blueprint.parts()) {
            registry.needsOf(part.type()).forEach(need -> demand.merge(need.pooled(), 1L, Size::add));
        }
        for (Blueprint child : blueprint.children().values()) {
            demandOf(child).forEach((pooled, count) -> demand.merge(pooled, count, Size::add));
        }
        demands.put(blueprint, demand.isEmpty() ? Map.of() : demand);
        return demand;
    }

    /** What meeting a demand adds, with all that those slots hold in turn. */
    Size sizeOf(Map<Pooled, Long> demand) {
        Size sum = Size.ZERO;
        for (Map.Entry<Pooled, Long> fields : demand.entrySet()) {
            // A filled field is one more value.
            Size one = sizes.getOrDefault(fields.getKey(), Size.ZERO).plus(new Size(0, 0, 1));
            sum = sum.plus(one.times(fields.getValue()));
        }
        return sum;
    }

    private void reportCycle(Pooled first, Set<Pooled> component, Diagnostics diagnostics) {
        Graph<Pooled, DefaultEdge> knot = new AsSubgraph<>(graph, component);
        Pooled next =
                Graphs.successorListOf(knot, first).stream().min(FILE_ORDER).orElseThrow();
        List<Pooled> cycle = new ArrayList<>(List.of(first));
        cycle.addAll(BFSShortestPath.findPathBetween(knot, next, first).getVertexList());
        Set<Pooled> shown = Set.copyOf(cycle);
        String others = component.stream()
                .filter(pooled -> !shown.contains(pooled))
                .sorted(FILE_ORDER)
                .map(Pooled::toString)
                .collect(Collectors.joining(", "));
        diagnostics.error(
                first.place(),
                "these pools form a cycle, so their slots would never end: "
                        + cycle.stream().map(Pooled::toString).collect(Collectors.joining(" -> "))
                        + (others.isEmpty() ? "" : "; further cycles through them hold " + others),
                "make one of these @WirePool fields a plain reference, or create that instance with a factory");
    }
}
