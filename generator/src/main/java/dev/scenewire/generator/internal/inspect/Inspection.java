package dev.scenewire.generator.internal.inspect;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.generator.internal.pass.SourceHealth;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a pass makes of a project. Files are named as diagnostics name them.
 *
 * @param sources the name of their {@link SourceHealth}
 * @param settings the tab for what the pass itself reads from the settings
 * @param linked the scenes that the settings list, whether or not they can be read
 * @param scenes those that can, by name
 */
public record Inspection(
        boolean setUp,
        List<Diagnostic> diagnostics,
        String sources,
        TabView settings,
        List<LinkedScene> linked,
        Map<String, SceneView> scenes,
        Catalogue catalogue) {

    public record LinkedScene(String name, String file, boolean exists) {}

    /** The accessors of a scene that something has happened to are listed by name. */
    public record SceneView(
            String root,
            List<Catalogue.Target> objects,
            List<TabView> tabs,
            List<String> inGrace,
            List<String> excluded,
            List<String> collisions) {}

    /** The files that the window may show and edit. */
    public Stream<String> files() {
        Stream<TabView> tabs =
                Stream.concat(Stream.of(settings), scenes.values().stream().flatMap(scene -> scene.tabs.stream()));
        return Stream.of(
                        tabs.flatMap(tab -> tab.parts().stream()).flatMap(TabView.Part::files),
                        linked.stream().filter(LinkedScene::exists).map(LinkedScene::file),
                        catalogue.prefabFiles().stream().map(Catalogue.PrefabFile::file))
                .flatMap(names -> names);
    }
}
