package dev.scenewire.generator.internal.inspect;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.Project;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.internal.pass.Pass;
import dev.scenewire.generator.internal.pass.Scene;
import dev.scenewire.generator.internal.pass.SceneContext;
import dev.scenewire.generator.internal.pass.SourceHealth;
import dev.scenewire.generator.module.ProjectFiles;
import dev.scenewire.generator.module.Tab;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Collects an {@link Inspection} while a pass is open. A pass that ends early leaves it mostly empty. */
final class Survey {
    private final Project project;
    private final ProjectFiles files;
    private final List<Inspection.LinkedScene> linked = new ArrayList<>();
    private final Map<String, Inspection.SceneView> scenes = new LinkedHashMap<>();
    private final Set<String> unlinked = new TreeSet<>();
    private final Set<String> shakeable = new TreeSet<>();
    private Collection<String> mainClasses = List.of();
    private SourceHealth sources = SourceHealth.SOUND;
    private Catalogue catalogue = Catalogue.EMPTY;

    Survey(Project project, ProjectFiles files) {
        this.project = project;
        this.files = files;
    }

    void read(Pass pass, SourceHealth health) throws IOException {
        sources = health;
        unlinked.addAll(pass.sceneFiles());
        pass.linkedScenes().stream().distinct().forEach(name -> {
            String file = Place.of(project.folder(), project.scenewireFolder()) + "/" + name + ".scene.yaml";
            linked.add(new Inspection.LinkedScene(name, file, unlinked.remove(name)));
        });
        mainClasses = pass.runnableTypes().stream().map(TypeInfo::qualifiedName).toList();
        pass.shaker().ifPresent(shaker -> shakeable.addAll(shaker.candidates()));
        if (!pass.scenes().isEmpty()) {
            SceneContext any = pass.scenes().get(0).context();
            Offers offers = new Offers(any.binding(), any.prefabs());
            pass.scenes().forEach(scene -> scenes.put(scene.id().name(), view(scene, offers)));
            catalogue = offers.catalogue();
        }
    }

    Inspection result(List<Diagnostic> diagnostics) {

        return new Inspection(
                files.exists(project.settingsFile()),
                diagnostics,
                sources.name(),
                SettingsTab.of(project, unlinked, mainClasses, shakeable),
                linked,
                scenes,
                catalogue);
    }

    private Inspection.SceneView view(Scene scene, Offers offers) {
        SceneContext context = scene.context();
        List<TabView> tabs = new ArrayList<>();
        scene.modules().each("form", module -> {
            Optional<Tab> tab = module.tab();
            if (tab.isPresent()) {
                tabs.add(new TabForm(project, context, offers).filledInBy(module, tab.get()));
            }
        });
        String name = scene.id().name();
        return new Inspection.SceneView(
                scene.id().className("Root").simpleName(),
                offers.objectsBelow(context.model().tree().root().blueprint()),
                tabs,
                context.shaker().inGrace(name),
                context.shaker().excluded(name),
                scene.collisions());
    }
}
