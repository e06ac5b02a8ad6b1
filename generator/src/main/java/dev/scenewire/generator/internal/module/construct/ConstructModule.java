package dev.scenewire.generator.internal.module.construct;

import dev.scenewire.generator.form.Field;
import dev.scenewire.generator.form.Form;
import dev.scenewire.generator.model.ComponentModel;
import dev.scenewire.generator.model.ObjectModel;
import dev.scenewire.generator.model.ObjectTree;
import dev.scenewire.generator.model.StartPhase;
import dev.scenewire.generator.module.GeneratorModule;
import dev.scenewire.generator.module.ModuleContext;
import dev.scenewire.generator.module.Tab;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.yaml.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Starts the objects under {@code constructs}, or the whole scene, except what another module starts. */
public final class ConstructModule implements GeneratorModule {
    private final Map<String, Long> entries = new HashMap<>();

    @Override
    public int order() {
        return 200;
    }

    @Override
    public Set<String> sceneKeys() {
        return Set.of("constructs");
    }

    @Override
    public void loadConfig(ModuleContext context) {
        ObjectTree tree = context.model().tree();
        Node section = context.sceneFile().get("constructs");
        if (section.isNull()) {
            tree.start(StartPhase.CONSTRUCTS, unstarted(tree, tree.components()));
            return;
        }
        List<Node> listed = section.asList("'constructs'", context.diagnostics());
        List<ObjectModel> objects =
                listed.stream().flatMap(path -> context.object(path).stream()).toList();
        objects.forEach(object -> entries.put(object.path(), 1L));
        objects.stream()
                .distinct()
                .forEach(object -> tree.start(StartPhase.CONSTRUCTS, unstarted(tree, object.allComponents())));
        List<String> idle = unstarted(tree, tree.components()).stream()
                .filter(component -> context.index().isBehaviour(component.type()))
                .map(ComponentModel::toString)
                .toList();
        if (!idle.isEmpty() && objects.size() == listed.size()) {
            context.diagnostics()
                    .warning(
                            section.place(),
                            "nothing constructs " + Diagnostics.list(idle),
                            "list their objects here, construct them from code, or remove 'constructs' to start all");
        }
    }

    @Override
    public Map<String, Long> entries() {
        return entries;
    }

    @Override
    public Optional<Tab> tab() {
        return Optional.of(new Tab(
                "Constructs", "The objects that start with the world, in this order and each with its children."));
    }

    @Override
    public void form(ModuleContext context, Form form) {
        form.scene(Field.list("constructs", "Constructs", Field.object("", "Object"))
                .whenAbsent("With no list, the whole scene starts."));
    }

    private static List<ComponentModel> unstarted(ObjectTree tree, List<ComponentModel> components) {
        return components.stream()
                .filter(component -> !tree.isStarted(component))
                .toList();
    }
}
