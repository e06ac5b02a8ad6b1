package dev.scenewire.generator.internal.pass;

import com.palantir.javapoet.TypeSpec;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.Project;
import dev.scenewire.generator.index.RuntimeTypes;
import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.internal.index.ProjectIndex;
import dev.scenewire.generator.internal.index.SourceFile;
import dev.scenewire.generator.internal.scene.Binding;
import dev.scenewire.generator.internal.scene.ObjectBinder;
import dev.scenewire.generator.internal.scene.Prefabs;
import dev.scenewire.generator.internal.yaml.YamlFiles;
import dev.scenewire.generator.model.SceneModel;
import dev.scenewire.generator.module.Groups;
import dev.scenewire.generator.module.RootCode;
import dev.scenewire.generator.module.SceneId;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.report.Explanation;
import dev.scenewire.generator.yaml.Mapping;
import dev.scenewire.generator.yaml.Node;
import dev.scenewire.weaver.ClassPath;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a project once and takes the modules through their steps. An error drops its entry, and the rest goes on. */
public final class Pass {
    private static final List<String> SCENE_KEYS = List.of(YamlFiles.FORMAT, "objects", "groups");

    private record Scene(SceneContext context, Modules modules, RootCode code) {}

    private final Project project;
    private final Diagnostics diagnostics;
    private final Consumer<String> progress;
    private final YamlFiles yaml;
    private final @Nullable Settings settings;
    private final List<Scene> scenes = new ArrayList<>();
    private @Nullable Binding binding;

    /** Reads the settings. */
    public Pass(Project project, Diagnostics diagnostics, Consumer<String> progress) throws IOException {
        this.project = project;
        this.diagnostics = diagnostics;
        this.progress = progress;
        yaml = new YamlFiles(project.folder(), diagnostics);
        settings = Settings.read(project, yaml, diagnostics).orElse(null);
    }

    public List<String> linkedScenes() {
        return settings == null ? List.of() : settings.sceneNames();
    }

    /** Reads the scenes and prefabs, and runs every step up to {@code generateCode}. */
    public void load(List<SourceFile> sources, ClassPath libraries, ClassLoader moduleLoader) throws IOException {
        if (settings == null) {
            return;
        }
        sources.forEach(source -> source.syntaxErrors().forEach(diagnostics::add));
        ProjectIndex index = new ProjectIndex(sources, libraries);
        Map<SceneId, Modules> modules = prepareModules(settings, index, moduleLoader);
        if (index.find(RuntimeTypes.BEHAVIOUR).isEmpty()) {
            String fix = "add the dependency dev.scenewire:scenewire-runtime";
            diagnostics.error(Place.of(settings.file().place().file()), "the runtime is not on the class path", fix);
            return;
        }
        LocalWrappers.check(sources, index, diagnostics);
        binding = Binding.of(index, settings.packageName(), diagnostics);
        Prefabs prefabs = new Prefabs(project.scenewireFolder().resolve("prefabs"), yaml, binding);
        for (Map.Entry<SceneId, Path> linked : settings.scenes().entrySet()) {
            SceneId id = linked.getKey();
            progress.accept("Reading " + id.file());
            Mapping file = yaml.read(linked.getValue()).orElse(null);
            if (file != null) {
                SceneModel model =
                        new SceneModel(index, new ObjectBinder(binding, prefabs, 0).bindScene(file.get("objects")));
                Groups groups = Groups.read(file.get("groups"), diagnostics);
                SceneContext context =
                        new SceneContext(id, project.folder(), settings.file(), file, model, groups, binding, prefabs);
                generate(new Scene(context, Objects.requireNonNull(modules.get(id)), new RootCode()));
            }
        }
        prefabs.bindAll();
    }

    /** The generated files by relative path; none unless every linked scene could be read. */
    public Map<String, String> sourceFiles() {
        Map<String, String> files = new TreeMap<>();
        if (settings == null
                || binding == null
                || scenes.size() < linkedScenes().size()
                || settings.packageName().isEmpty()) {
            return files;
        }
        JavaFiles renderer = new JavaFiles(binding.index(), settings.packageName());
        for (Scene scene : scenes) {
            SceneId id = scene.context.scene();
            for (TypeSpec type : scene.code.classes()) {
                if (files.put(JavaFiles.pathOf(id, type), renderer.render(id, type, id.file())) != null) {
                    diagnostics.error(
                            id.file(), "the class " + type.name() + " is generated twice", "rename this scene");
                }
            }
            for (TypeSpec type : scene.code.projectClasses()) {
                files.put(
                        JavaFiles.pathOf(id, type),
                        renderer.render(id, type, Place.of(project.folder(), project.settingsFile())));
            }
        }
        return files;
    }

    /** Returns the names of the modules that ask for another pass. */
    public List<String> afterFilesStable(TypeIndex compiled) {
        List<String> asking = new ArrayList<>();
        for (Scene scene : scenes) {
            scene.modules.each("afterFilesStable", module -> {
                if (module.afterFilesStable(scene.context, compiled)) {
                    asking.add(module.name());
                }
            });
        }
        return asking;
    }

    /** Returns the resources by relative path. */
    public Map<String, byte[]> wire(TypeIndex compiled) {
        Map<String, byte[]> resources = new TreeMap<>();
        for (Scene scene : scenes) {
            scene.modules.each("wire", module -> resources.putAll(module.wire(scene.context, compiled)));
        }
        return resources;
    }

    public void explain(Map<String, Explanation> explanations) {
        for (Scene scene : scenes) {
            Explanation explanation =
                    explanations.computeIfAbsent(scene.context.scene().name(), unused -> new Explanation());
            scene.modules.each("explain", module -> module.explain(scene.context, explanation));
        }
    }

    /** The binary name of the class to run. Lacking one is reported. */
    public Optional<String> mainClass(@Nullable String requested) {
        if (settings == null || binding == null) {
            return Optional.empty();
        }
        Node main = settings.file().get("main");
        Place place = requested == null ? main.place() : Place.of("--main");
        if (requested == null && main.isNull()) {
            diagnostics.error(
                    place, "there is no class to run", "add 'main: com.example.game.Main' here, or pass --main");
        }
        Binding lookups = binding;
        return Optional.ofNullable(requested)
                .or(() -> main.asOptionalText("'main'", diagnostics))
                .flatMap(name -> lookups.types().type(name, place))
                .map(TypeInfo::name);
    }

    /** Makes each scene's modules, and hears from them what must be known before any file is bound. */
    private Map<SceneId, Modules> prepareModules(Settings read, ProjectIndex index, ClassLoader loader) {
        Set<String> keys = new TreeSet<>(Settings.KEYS);
        new Modules(loader, read.file().place(), diagnostics)
                .each("settingsKeys", module -> keys.addAll(module.settingsKeys()));
        read.file().allowKeys("the settings", keys, diagnostics);
        read.file().get("main").asOptionalText("'main'", diagnostics);
        Map<SceneId, Modules> byScene = new LinkedHashMap<>();
        for (SceneId id : read.scenes().keySet()) {
            Modules modules = new Modules(loader, id.file(), diagnostics);
            byScene.put(id, modules);
            modules.each(
                    "generatedTypes",
                    module -> module.generatedTypes(id).forEach((type, superclass) -> {
                        index.declarationOf(type.reflectionName())
                                .ifPresent(place -> diagnostics.error(
                                        place,
                                        "the scene '" + id.name() + "' generates a class named " + type.simpleName()
                                                + " too",
                                        "rename this class or that scene"));
                        index.declare(type, superclass, id.file());
                    }));
        }
        return byScene;
    }

    private void generate(Scene scene) {
        progress.accept("Generating code for " + scene.context.scene().file());
        Set<String> keys = new TreeSet<>(SCENE_KEYS);
        scene.modules.each("sceneKeys", module -> keys.addAll(module.sceneKeys()));
        scene.context.sceneFile().allowKeys("a scene", keys, diagnostics);
        scene.modules.each("loadConfig", module -> module.loadConfig(scene.context));
        NameCollisions.settle(scene.modules, diagnostics);
        scene.modules.each("generateCode", module -> module.generateCode(scene.context, scene.code));
        scenes.add(scene);
    }
}
