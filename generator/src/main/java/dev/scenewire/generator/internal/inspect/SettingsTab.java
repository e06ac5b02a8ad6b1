package dev.scenewire.generator.internal.inspect;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.Project;
import dev.scenewire.generator.form.Choice;
import dev.scenewire.generator.form.Field;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The settings that belong to no module. */
final class SettingsTab {
    private SettingsTab() {}

    static TabView of(
            Project project,
            Collection<String> unlinkedScenes,
            Collection<String> mainClasses,
            Collection<String> shakeable) {
        Field scene = Field.choice("", "Scene", choices(unlinkedScenes))
                .creating("%s", "%s.scene.yaml", Map.of("objects", Map.of()));
        Stream<Field> fields = Stream.of(
                Field.text("package", "Package")
                        .help("Generated code goes here, and short class names are looked up here first."),
                Field.choice("main", "Main class", choices(mainClasses)).help("What 'scenewire run' starts."),
                Field.list("scenes", "Linked scenes", scene).help("Each is built into a root of its own."),
                Field.toggle("treeShakeUnused", "Tree-shaking", false)
                        .help("Leaves out an accessor that no source has used for two counting passes."),
                Field.list("forceInclude", "Always keep", Field.choice("", "Accessor", choices(shakeable))));
        String file = Place.of(project.folder(), project.settingsFile()).file();
        return new TabView(
                "settings",
                "Settings",
                "What holds for the whole project.",
                List.of(new TabView.Fields(
                        file, "", fields.map(Field::description).toList())),
                List.of());
    }

    private static List<Choice> choices(Collection<String> values) {
        return values.stream().map(Choice::of).toList();
    }
}
