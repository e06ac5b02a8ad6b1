package dev.scenewire.generator.internal.module.instance;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.form.Choice;
import dev.scenewire.generator.form.Field;
import dev.scenewire.generator.form.Form;
import dev.scenewire.generator.index.RuntimeTypes;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.model.Blueprint;
import dev.scenewire.generator.model.ComponentModel;
import dev.scenewire.generator.model.ObjectTree;
import dev.scenewire.generator.model.StartPhase;
import dev.scenewire.generator.module.GeneratorModule;
import dev.scenewire.generator.module.ModuleContext;
import dev.scenewire.generator.module.Names;
import dev.scenewire.generator.module.RootCode;
import dev.scenewire.generator.module.Tab;
import dev.scenewire.generator.report.Explanation;
import dev.scenewire.generator.yaml.Node;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Finds the {@code Instance} subclass, gives it an object unless the scene has, and starts it last. */
public final class InstanceModule implements GeneratorModule {
    private static final String INSTANCE = RuntimeTypes.api("Instance").reflectionName();

    private @Nullable ComponentModel instance;

    @Override
    public Set<String> sceneKeys() {
        return Set.of("instance");
    }

    @Override
    public void loadConfig(ModuleContext context) {
        Node choice = context.sceneFile().get("instance");
        Optional<TypeInfo> type = choice.isNull() ? discover(context) : chosen(context, choice);
        Place place = choice.isNull() ? type.map(TypeInfo::place).orElse(choice.place()) : choice.place();
        if (type.isPresent() && context.isComponent(type.get(), place)) {
            instance = placeInScene(context, type.get(), place);
            context.model().tree().start(StartPhase.INSTANCE, List.of(instance));
        }
    }

    private static Optional<TypeInfo> discover(ModuleContext context) {
        List<TypeInfo> found = context.index().projectTypes().stream()
                .filter(context.index()::isInstance)
                .toList();
        if (found.size() > 1) {
            context.diagnostics()
                    .error(
                            context.sceneFile().place(),
                            "several classes extend Instance: "
                                    + String.join(
                                            ", ",
                                            found.stream()
                                                    .map(TypeInfo::qualifiedName)
                                                    .toList()),
                            "pick one here with 'instance: " + found.get(0) + "', or mark the others @CodegenIgnore");
            return Optional.empty();
        }
        return found.stream().findFirst();
    }

    private static Optional<TypeInfo> chosen(ModuleContext context, Node choice) {
        Optional<TypeInfo> type = context.type(choice);
        if (type.isPresent() && !context.index().isSubtype(type.get(), INSTANCE)) {
            String fix = context.index().fixForMissingAncestor(type.get()).orElse("make it extend " + INSTANCE);
            context.diagnostics().error(choice.place(), type.get() + " does not extend Instance", fix);
            return Optional.empty();
        }
        return type;
    }

    private static ComponentModel placeInScene(ModuleContext context, TypeInfo type, Place place) {
        ObjectTree tree = context.model().tree();
        List<ComponentModel> placed = tree.components().stream()
                .filter(component -> component.type().equals(type))
                .toList();
        if (placed.size() > 1) {
            context.diagnostics()
                    .error(
                            placed.get(1).place(),
                            "a scene has one instance, and there already is a " + placed.get(0),
                            "remove the one on " + placed.get(1).object().path());
        }
        if (!placed.isEmpty()) {
            return placed.get(0);
        }
        String name = "Instance";
        for (int suffix = 2; tree.root().find(name).isPresent(); suffix++) {
            name = "Instance" + suffix;
        }
        Blueprint blueprint = Blueprint.of(place, type);
        context.model().reserve(blueprint.size(), place);
        return tree.add(tree.root(), name, blueprint).components().get(0);
    }

    @Override
    public Map<String, Long> entries() {
        return instance == null ? Map.of() : Map.of(instance.type().qualifiedName(), 1L);
    }

    @Override
    public void generateCode(ModuleContext context, RootCode root) {
        if (instance == null) {
            return;
        }
        ClassName type = instance.type().className();
        String field = root.addField(type, "instance");
        context.model().export(field, List.of(instance));
        root.addBinding("this.$N = scene.get($S, $T.class)", field, field, type);
        root.addStartStep(StartPhase.INSTANCE, "scene.startInstance(this.$N)", field);
        root.addMethod(MethodSpec.methodBuilder("instance")
                .addJavadoc(
                        "The project's instance, on $L.\n",
                        Names.javadoc(instance.object().path()))
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(type)
                .addStatement("return $N", field)
                .build());
    }

    @Override
    public void explain(ModuleContext context, Explanation explanation) {
        if (instance != null) {
            explanation.put("instance", instance.type().qualifiedName());
        }
    }

    @Override
    public Optional<Tab> tab() {
        return Optional.of(new Tab("Instance", "The one behaviour that stands for the whole game. It starts last."));
    }

    @Override
    public void form(ModuleContext context, Form form) {
        List<Choice> classes = form.componentTypes(type -> context.index().isSubtype(type, INSTANCE));
        form.scene(Field.choice("instance", "Class", classes)
                .whenAbsent(instance == null ? "None" : instance.type() + ", the only one")
                .help("A class that extends Instance. Choose only where the project has several."));
        Node choice = context.sceneFile().get("instance");
        if (instance != null && !choice.isNull()) {
            form.preview(choice.place(), "instance(): " + instance.type());
        }
    }
}
