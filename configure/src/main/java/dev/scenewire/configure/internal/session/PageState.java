package dev.scenewire.configure.internal.session;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.generator.internal.inspect.Catalogue;
import dev.scenewire.generator.internal.inspect.Inspection;
import dev.scenewire.generator.internal.inspect.TabView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the page is sent, as JSON.
 *
 * @param scene null where no linked scene is chosen, or it cannot be read
 */
public record PageState(
        long revision,
        String project,
        boolean setUp,
        String sources,
        List<Inspection.LinkedScene> linked,
        String sceneName,
        @Nullable Scene scene,
        Tab settings,
        Catalogue catalogue,
        Map<String, File> files,
        List<Problem> problems,
        Pending pending) {

    record Scene(
            String root,
            List<Catalogue.Target> objects,
            List<Tab> tabs,
            List<String> inGrace,
            List<String> excluded,
            List<String> collisions) {}

    record Tab(String id, String label, String description, List<TabView.Part> parts, List<Preview> previews) {
        static Tab of(TabView view, Locator locator) {
            List<Preview> previews = view.previews().stream()
                    .map(preview -> new Preview(
                            preview.place().file(),
                            locator.pathsAt(preview.place()),
                            preview.text(),
                            preview.accessor()))
                    .toList();
            return new Tab(view.id(), view.label(), view.description(), view.parts(), previews);
        }
    }

    record Preview(
            String file,
            List<List<Object>> paths,
            String text,
            @Nullable String accessor) {}

    record File(String version, @Nullable Object value, String problem, List<List<Object>> anchors) {}

    record Problem(boolean error, String place, String file, List<List<Object>> paths, String rule, String fix) {
        static Problem of(Diagnostic found, Locator locator) {
            return new Problem(
                    found.isError(),
                    found.place().toString(),
                    found.place().file(),
                    locator.pathsAt(found.place()),
                    found.rule(),
                    found.fix());
        }
    }

    /** {@code conflicts} are the files that have changed on disk under their edits. */
    record Pending(int count, boolean canUndo, List<String> conflicts) {}

    static PageState of(
            long revision,
            String project,
            Inspection inspection,
            String wanted,
            Map<String, Shown> shown,
            Pending pending) {
        List<String> names =
                inspection.linked().stream().map(Inspection.LinkedScene::name).toList();
        String name = names.contains(wanted) || names.isEmpty() ? wanted : names.get(0);
        Inspection.SceneView scene = inspection.scenes().get(name);
        List<TabView> tabs = scene == null ? List.of() : scene.tabs();
        Locator locator = new Locator(Stream.concat(
                inspection.diagnostics().stream().map(Diagnostic::place),
                tabs.stream().flatMap(tab -> tab.previews().stream()).map(TabView.Preview::place)));
        Map<String, File> files = new TreeMap<>();
        shown.forEach((file, each) -> {
            Object value = null;
            if (each.document() != null) {
                locator.search(file, each.document());
                value = inOrder(each.document().value());
            }
            files.put(file, new File(each.version(), value, each.problem(), locator.anchorsIn(file)));
        });
        return new PageState(
                revision,
                project,
                inspection.setUp(),
                inspection.sources(),
                inspection.linked(),
                name,
                scene == null
                        ? null
                        : new Scene(
                                scene.root(),
                                scene.objects(),
                                tabs.stream().map(tab -> Tab.of(tab, locator)).toList(),
                                scene.inGrace(),
                                scene.excluded(),
                                scene.collisions()),
                Tab.of(inspection.settings(), locator),
                inspection.catalogue(),
                files,
                inspection.diagnostics().stream()
                        .map(found -> Problem.of(found, locator))
                        .toList(),
                pending);
    }

    /** JavaScript sorts an object's keys where they are numbers, so a mapping travels as a list of pairs. */
    private static @Nullable Object inOrder(@Nullable Object value) {
        List<@Nullable Object> parts = new ArrayList<>();
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, each) -> {
                parts.add(key);
                parts.add(inOrder(each));
            });
            return Map.of("pairs", parts);
        } else if (value instanceof List<?> list) {
            list.forEach(each -> parts.add(inOrder(each)));
            return parts;
        }
        return value;
    }
}
