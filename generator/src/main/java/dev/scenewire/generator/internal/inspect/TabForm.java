package dev.scenewire.generator.internal.inspect;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.Project;
import dev.scenewire.generator.form.Choice;
import dev.scenewire.generator.form.Diagram;
import dev.scenewire.generator.form.Field;
import dev.scenewire.generator.form.Form;
import dev.scenewire.generator.form.Table;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.model.Prefab;
import dev.scenewire.generator.module.GeneratorModule;
import dev.scenewire.generator.module.ModuleContext;
import dev.scenewire.generator.module.Tab;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Takes down what one module says of its tab. */
final class TabForm implements Form {
    private final Project project;
    private final ModuleContext context;
    private final Offers offers;
    private final List<TabView.Part> parts = new ArrayList<>();
    private final List<TabView.Preview> previews = new ArrayList<>();
    private final Set<String> accessors = new HashSet<>();

    TabForm(Project project, ModuleContext context, Offers offers) {
        this.project = project;
        this.context = context;
        this.offers = offers;
    }

    TabView filledInBy(GeneratorModule module, Tab tab) throws IOException {
        module.form(context, this);
        module.exposedNames().forEach((name, place) -> accessor(place, name, name + "()"));
        return new TabView(module.getClass().getName(), tab.label(), tab.description(), parts, previews);
    }

    @Override
    public void settings(Field... fields) {
        file(project.settingsFile(), "", fields);
    }

    @Override
    public void scene(Field... fields) {
        file(project.folder().resolve(context.scene().file().file()), "", fields);
    }

    @Override
    public void file(Path file, String title, Field... fields) {
        parts.add(new TabView.Fields(
                nameOf(file),
                title,
                List.of(fields).stream().map(Field::description).toList()));
    }

    @Override
    public void diagram(Diagram diagram) {
        parts.add(new TabView.Picture(diagram));
    }

    @Override
    public void table(Table table) {
        List<TabView.Column> columns = table.columns().stream()
                .map(column -> new TabView.Column(column.label(), nameOf(column.file())))
                .toList();
        parts.add(new TabView.Texts(table.title(), table.key(), table.textKey(), columns));
    }

    @Override
    public void preview(Place place, String text) {
        previews.add(new TabView.Preview(place, text, null));
    }

    @Override
    public void accessor(Place place, String name, String signature) {
        if (accessors.add(name)) {
            previews.add(new TabView.Preview(place, signature, name));
        }
    }

    @Override
    public List<Choice> prefabs(Predicate<Prefab> wanted) {
        return offers.prefabs(wanted);
    }

    @Override
    public List<Choice> componentTypes(Predicate<TypeInfo> wanted) {
        return offers.componentTypes(wanted);
    }

    private String nameOf(Path file) {
        return Place.of(project.folder(), project.folder().resolve(file).normalize())
                .file();
    }
}
