package dev.scenewire.generator.internal.module.factory;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.form.Field;
import dev.scenewire.generator.form.Form;
import dev.scenewire.generator.index.RuntimeTypes;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.model.ObjectTree;
import dev.scenewire.generator.model.Prefab;
import dev.scenewire.generator.model.StartPhase;
import dev.scenewire.generator.module.Accessors;
import dev.scenewire.generator.module.GeneratorModule;
import dev.scenewire.generator.module.Groups;
import dev.scenewire.generator.module.LibraryFile;
import dev.scenewire.generator.module.ModuleContext;
import dev.scenewire.generator.module.Names;
import dev.scenewire.generator.module.RootCode;
import dev.scenewire.generator.module.Tab;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.report.Explanation;
import dev.scenewire.generator.yaml.Mapping;
import dev.scenewire.generator.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Gives the root a {@code create} method for each entry under {@code factories}. */
public final class FactoryModule implements GeneratorModule {
    private final Accessors<Prefab> factories = new Accessors<>();

    @Override
    public int order() {
        return -10;
    }

    @Override
    public Set<String> sceneKeys() {
        return Set.of("factories");
    }

    @Override
    public Set<String> libraryKeys() {
        return sceneKeys();
    }

    @Override
    public void loadConfig(ModuleContext context) {
        List<Accessors.Request<Prefab>> requests =
                new ArrayList<>(readAll(context, context.sceneFile(), context.groups()));
        Set<String> ownNames = requests.stream().map(Accessors.Request::name).collect(Collectors.toSet());
        for (LibraryFile library : context.libraryFiles()) {
            readAll(context, library.file(), library.groups()).stream()
                    .filter(request -> !ownNames.contains(request.name()))
                    .forEach(requests::add);
        }
        factories.addAll(requests);
        factories.shake(context);
        Map<String, Place> places = factories.places();
        factories.entries().forEach((name, prefab) -> {
            if (!context.model().templates().containsKey(prefab.name())) {
                ObjectTree template = context.model().template(prefab, Objects.requireNonNull(places.get(name)));
                template.start(StartPhase.CONSTRUCTS, template.components());
            }
        });
    }

    private static List<Accessors.Request<Prefab>> readAll(ModuleContext context, Mapping file, Groups groups) {
        return file.get("factories").asList("'factories'", context.diagnostics()).stream()
                .flatMap(node -> read(context, groups, node).stream())
                .toList();
    }

    private static Optional<Accessors.Request<Prefab>> read(ModuleContext context, Groups groups, Node node) {
        Diagnostics diagnostics = context.diagnostics();
        Mapping entry = node.asEntry("a factory", List.of("prefab", "name", "group"), diagnostics)
                .orElse(null);
        if (entry == null) {
            return Optional.empty();
        }
        Optional<String> prefix = groups.groupPrefix(entry.get("group"), group -> true);
        String given = entry.get("name").asOptionalText("'name'", diagnostics).orElse("");
        return context.prefab(entry.get("prefab"))
                .flatMap(prefab -> prefix.map(chain -> {
                    String name = Names.firstUsable(
                            given, prefab.shortName(), productOf(prefab).simpleName());
                    return new Accessors.Request<>("create" + chain + name, node.place(), prefab);
                }));
    }

    @Override
    public Map<String, Place> exposedNames() {
        return factories.places();
    }

    @Override
    public void excludeNames(Set<String> names) {
        factories.exclude(names);
    }

    @Override
    public void generateCode(ModuleContext context, RootCode root) {
        factories.entries().forEach((name, prefab) -> {
            CodeBlock object = CodeBlock.of("createPrefab($S, parent)", prefab.name());
            root.addMethod(MethodSpec.methodBuilder(name)
                    .addJavadoc(
                            "Makes and starts the prefab $L under {@code parent}, or at the top for null.\n",
                            Names.javadoc(prefab.name()))
                    .addModifiers(Modifier.PUBLIC)
                    .returns(productOf(prefab))
                    .addParameter(RuntimeTypes.SCENE_OBJECT, "parent")
                    .addStatement(
                            prefab.blueprint().parts().isEmpty()
                                    ? CodeBlock.of("return $L", object)
                                    : CodeBlock.of("return $L.get($T.class)", object, productOf(prefab)))
                    .build());
        });
    }

    @Override
    public void explain(ModuleContext context, Explanation explanation) {
        factories
                .entries()
                .forEach((name, prefab) -> explanation.accessor(
                        name,
                        name + "(parent): a new " + productOf(prefab).simpleName() + " from the prefab "
                                + prefab.name()));
    }

    @Override
    public Optional<Tab> tab() {
        return Optional.of(
                new Tab("Factories", "Prefabs that code makes while the game runs, each with a method of the root."));
    }

    @Override
    public void form(ModuleContext context, Form form) {
        Field factory = Field.entry(
                "Factory",
                Field.choice("prefab", "Prefab", form.prefabs(prefab -> true)),
                Field.text("name", "Name").whenAbsent("From the prefab"),
                Field.group("group", "Group"));
        form.scene(Field.list("factories", "Factories", factory));
        factories.preview(
                form, (name, prefab) -> name + "(parent): " + productOf(prefab).simpleName());
    }

    /** A prefab with no components gives its object. */
    private static ClassName productOf(Prefab prefab) {
        return prefab.blueprint().mainType().map(TypeInfo::className).orElse(RuntimeTypes.SCENE_OBJECT);
    }
}
