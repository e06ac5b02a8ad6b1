package dev.scenewire.generator.internal.module.factory;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.index.RuntimeTypes;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.model.ObjectTree;
import dev.scenewire.generator.model.Prefab;
import dev.scenewire.generator.model.StartPhase;
import dev.scenewire.generator.module.Accessors;
import dev.scenewire.generator.module.GeneratorModule;
import dev.scenewire.generator.module.ModuleContext;
import dev.scenewire.generator.module.Names;
import dev.scenewire.generator.module.RootCode;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.report.Explanation;
import dev.scenewire.generator.yaml.Mapping;
import dev.scenewire.generator.yaml.Node;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
    public void loadConfig(ModuleContext context) {
        List<Accessors.Request<Prefab>> requests =
                context.sceneFile().get("factories").asList("'factories'", context.diagnostics()).stream()
                        .flatMap(node -> read(context, node).stream())
                        .toList();
        factories.addAll(requests);
        for (Accessors.Request<Prefab> request : requests) {
            if (!context.model().templates().containsKey(request.entry().name())) {
                ObjectTree template = context.model().template(request.entry(), request.place());
                template.start(StartPhase.CONSTRUCTS, template.components());
            }
        }
    }

    private static Optional<Accessors.Request<Prefab>> read(ModuleContext context, Node node) {
        Diagnostics diagnostics = context.diagnostics();
        Mapping entry = node.asEntry("a factory", List.of("prefab", "name", "group"), diagnostics)
                .orElse(null);
        if (entry == null) {
            return Optional.empty();
        }
        Optional<String> prefix = context.groups().groupPrefix(entry.get("group"), group -> true);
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

    /** A prefab with no components gives its object. */
    private static ClassName productOf(Prefab prefab) {
        return prefab.blueprint().mainType().map(TypeInfo::className).orElse(RuntimeTypes.SCENE_OBJECT);
    }
}
