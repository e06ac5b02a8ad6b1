package dev.scenewire.generator.internal.module.global;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.form.Field;
import dev.scenewire.generator.form.Form;
import dev.scenewire.generator.index.RuntimeTypes;
import dev.scenewire.generator.model.ComponentModel;
import dev.scenewire.generator.model.ObjectModel;
import dev.scenewire.generator.model.StartPhase;
import dev.scenewire.generator.module.Accessors;
import dev.scenewire.generator.module.GeneratorModule;
import dev.scenewire.generator.module.Groups;
import dev.scenewire.generator.module.ModuleContext;
import dev.scenewire.generator.module.Names;
import dev.scenewire.generator.module.RootCode;
import dev.scenewire.generator.module.Tab;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.report.Explanation;
import dev.scenewire.generator.yaml.Mapping;
import dev.scenewire.generator.yaml.Node;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Gives the root an accessor for each entry under {@code globals}, and starts the behaviours among them. */
public final class GlobalModule implements GeneratorModule {
    /** An object with no components stands for itself. */
    private record Global(ObjectModel object, @Nullable ComponentModel component) {
        ClassName type() {
            return component == null
                    ? RuntimeTypes.SCENE_OBJECT
                    : component.type().className();
        }
    }

    private final Accessors<Global> globals = new Accessors<>();

    @Override
    public int order() {
        return -20;
    }

    @Override
    public Set<String> sceneKeys() {
        return Set.of("globals");
    }

    @Override
    public void loadConfig(ModuleContext context) {
        globals.addAll(context.sceneFile().get("globals").asList("'globals'", context.diagnostics()).stream()
                .flatMap(node -> read(context, node).stream())
                .toList());
        globals.shake(context);
        for (Global global : globals.entries().values()) {
            if (global.component != null) {
                context.model().tree().start(StartPhase.GLOBALS, List.of(global.component));
            }
        }
    }

    private static Optional<Accessors.Request<Global>> read(ModuleContext context, Node node) {
        Diagnostics diagnostics = context.diagnostics();
        Mapping entry = node.asEntry("a global", List.of("object", "component", "name", "group"), diagnostics)
                .orElse(null);
        if (entry == null) {
            return Optional.empty();
        }
        Optional<String> prefix = context.groups().groupPrefix(entry.get("group"), Groups.Group::inName);
        String given = entry.get("name").asOptionalText("'name'", diagnostics).orElse("");
        Optional<Global> found =
                context.object(entry.get("object")).flatMap(object -> pick(context, object, entry.get("component")));
        if (found.isEmpty() || prefix.isEmpty()) {
            return Optional.empty();
        }
        Global global = found.get();
        String typeName = global.component == null ? "" : global.type().simpleName();
        String name = Names.firstUsable(given, typeName, global.object.name(), "SceneObject");
        return Optional.of(new Accessors.Request<>(Names.accessor(prefix.get() + name), node.place(), global));
    }

    private static Optional<Global> pick(ModuleContext context, ObjectModel object, Node typeName) {
        if (!typeName.isNull()) {
            return context.component(object, typeName).map(component -> new Global(object, component));
        }
        if (!object.components().isEmpty()) {
            return Optional.of(new Global(object, object.components().get(0)));
        }
        return object.blueprint().isComplete() ? Optional.of(new Global(object, null)) : Optional.empty();
    }

    @Override
    public Map<String, Place> exposedNames() {
        return globals.places();
    }

    @Override
    public void excludeNames(Set<String> names) {
        globals.exclude(names);
    }

    @Override
    public void generateCode(ModuleContext context, RootCode root) {
        globals.entries().forEach((name, global) -> {
            String field = root.addField(global.type(), name);
            context.model().export(field, List.of(global.component == null ? global.object : global.component));
            root.addBinding("this.$N = scene.get($S, $T.class)", field, field, global.type());
            String what = global.component == null
                    ? "object"
                    : Names.javadoc(global.type().simpleName()) + " on";
            root.addMethod(MethodSpec.methodBuilder(name)
                    .addJavadoc("The $L $L.\n", what, Names.javadoc(global.object.path()))
                    .addModifiers(Modifier.PUBLIC)
                    .returns(global.type())
                    .addStatement("return $N", field)
                    .build());
        });
    }

    @Override
    public void explain(ModuleContext context, Explanation explanation) {
        globals.entries()
                .forEach((name, global) -> explanation.accessor(
                        name, name + "(): " + global.type().simpleName() + " on " + global.object.path()));
    }

    @Override
    public Optional<Tab> tab() {
        return Optional.of(new Tab("Globals", "Objects that code reaches through a typed accessor of the root."));
    }

    @Override
    public void form(ModuleContext context, Form form) {
        Field global = Field.entry(
                "Global",
                Field.object("object", "Object"),
                Field.component("component", "Component", "object").whenAbsent("The main one"),
                Field.text("name", "Name").whenAbsent("From the component's class"),
                Field.group("group", "Group"));
        form.scene(Field.list("globals", "Globals", global));
        globals.preview(form, (name, entry) -> name + "(): " + entry.type().simpleName());
    }
}
