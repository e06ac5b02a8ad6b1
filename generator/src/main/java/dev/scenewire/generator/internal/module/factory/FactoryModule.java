package dev.scenewire.generator.internal.module.factory;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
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
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/**
 * Gives the root a {@code create} and a {@code spawn} method for each entry under {@code factories}. An entry goes by the
 * name of the first. The second claims no name: its three parameters make it an overload of a global such as {@code
 * spawnPoint()}.
 */
public final class FactoryModule implements GeneratorModule {
    private static final String CREATE = "create";
    private static final ClassName PLAYER = ClassName.get("dev.scenewire.net", "Player");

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
        factories.exclude(factories.entries().keySet().stream()
                .filter(name -> !context.keeps(name, spawnName(name) + "/3"))
                .collect(Collectors.toSet()));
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
                    return new Accessors.Request<>(CREATE + chain + name, node.place(), prefab);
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
        Map<String, Prefab> entries = factories.entries();
        entries.forEach((name, prefab) -> {
            root.addMethod(create(name, prefab));
            root.addMethod(spawn(spawnName(name), prefab));
        });
        if (entries.values().stream().anyMatch(FactoryModule::hasComponents)) {
            root.addMethod(spawnComponent());
        }
    }

    private static MethodSpec create(String name, Prefab prefab) {
        CodeBlock object = CodeBlock.of("createPrefab($S, parent)", prefab.name());
        return MethodSpec.methodBuilder(name)
                .addJavadoc(
                        "Makes and starts the prefab $L under {@code parent}, or at the top for null.\n",
                        Names.javadoc(prefab.name()))
                .addModifiers(Modifier.PUBLIC)
                .returns(productOf(prefab))
                .addParameter(RuntimeTypes.SCENE_OBJECT, "parent")
                .addStatement(
                        hasComponents(prefab)
                                ? CodeBlock.of("return $L.get($T.class)", object, productOf(prefab))
                                : CodeBlock.of("return $L", object))
                .build();
    }

    private static MethodSpec spawn(String name, Prefab prefab) {
        CodeBlock type = hasComponents(prefab) ? CodeBlock.of("$T.class, ", productOf(prefab)) : CodeBlock.of("");
        return MethodSpec.methodBuilder(name)
                .addJavadoc(
                        "For the host: makes the prefab $L, runs {@code setup} on it, shares it and then starts it.\n",
                        Names.javadoc(prefab.name()))
                .addJavadoc(
                        "A null {@code parent} is the top of the world, and a null {@code owner} leaves it to the host.\n")
                .addModifiers(Modifier.PUBLIC)
                .returns(productOf(prefab))
                .addParameters(spawnParameters(productOf(prefab)))
                .addStatement("return spawnPrefab($S, $Lparent, owner, setup)", prefab.name(), type)
                .build();
    }

    /** All factories share this one lambda, because each would take a dozen of the root's 65,535 constants. */
    private static MethodSpec spawnComponent() {
        TypeVariableName product = TypeVariableName.get("T");
        return MethodSpec.methodBuilder("spawnPrefab")
                .addModifiers(Modifier.PRIVATE)
                .addTypeVariable(product)
                .returns(product)
                .addParameter(String.class, "prefab")
                .addParameter(ParameterizedTypeName.get(ClassName.get(Class.class), product), "type")
                .addParameters(spawnParameters(product))
                .addStatement(
                        "return spawnPrefab(prefab, parent, owner, object -> setup.accept(object.get(type))).get(type)")
                .build();
    }

    private static List<ParameterSpec> spawnParameters(TypeName product) {
        TypeName setup = ParameterizedTypeName.get(ClassName.get(Consumer.class), product);
        return List.of(
                ParameterSpec.builder(RuntimeTypes.SCENE_OBJECT, "parent").build(),
                ParameterSpec.builder(PLAYER, "owner").build(),
                ParameterSpec.builder(setup, "setup").build());
    }

    @Override
    public void explain(ModuleContext context, Explanation explanation) {
        factories.entries().forEach((name, prefab) -> {
            String product = productOf(prefab).simpleName() + " from the prefab " + prefab.name();
            explanation.accessor(name, name + "(parent): a new " + product);
            explanation.accessor(spawnName(name), spawnSignature(name) + ": a new, shared " + product);
        });
    }

    @Override
    public Optional<Tab> tab() {
        return Optional.of(new Tab(
                "Factories", "Prefabs that code makes while the game runs, each with two methods of the root."));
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
                form,
                (name, prefab) -> name + "(parent), " + spawnSignature(name) + ": "
                        + productOf(prefab).simpleName());
    }

    private static String spawnName(String createName) {
        return "spawn" + createName.substring(CREATE.length());
    }

    private static String spawnSignature(String createName) {
        return spawnName(createName) + "(parent, owner, setup)";
    }

    private static boolean hasComponents(Prefab prefab) {
        return !prefab.blueprint().parts().isEmpty();
    }

    /** A prefab with no components gives its object. */
    private static ClassName productOf(Prefab prefab) {
        return prefab.blueprint().mainType().map(TypeInfo::className).orElse(RuntimeTypes.SCENE_OBJECT);
    }
}
