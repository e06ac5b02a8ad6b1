package dev.scenewire.generator.internal.pass;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.Project;
import dev.scenewire.generator.index.RuntimeTypes;
import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.internal.index.ProjectIndex;
import dev.scenewire.generator.internal.index.SourceFile;
import dev.scenewire.generator.internal.library.Libraries;
import dev.scenewire.generator.internal.library.Library;
import dev.scenewire.generator.internal.scene.Binding;
import dev.scenewire.generator.internal.scene.ObjectBinder;
import dev.scenewire.generator.internal.scene.Prefabs;
import dev.scenewire.generator.internal.shake.Occasion;
import dev.scenewire.generator.internal.shake.TreeShaker;
import dev.scenewire.generator.internal.snapshot.Tally;
import dev.scenewire.generator.internal.yaml.YamlFiles;
import dev.scenewire.generator.model.SceneModel;
import dev.scenewire.generator.module.Groups;
import dev.scenewire.generator.module.LibraryFile;
import dev.scenewire.generator.module.RootCode;
import dev.scenewire.generator.module.SceneId;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.report.Explanation;
import dev.scenewire.generator.yaml.Mapping;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a project once and takes the modules through their steps. An error drops its entry, and the rest goes on. */
public final class Pass {
    private final Project project;
    private final Inputs inputs;
    private final Diagnostics diagnostics;
    private final YamlFiles yaml;
    private final @Nullable Settings settings;
    private final List<Scene> scenes = new ArrayList<>();
    private final List<Tally> tallies = new ArrayList<>();
    private @Nullable Binding binding;
    private @Nullable TreeShaker shaker;

    /** Reads the settings. */
    Pass(Project project, Inputs inputs, Diagnostics diagnostics) throws IOException {
        this.project = project;
        this.inputs = inputs;
        this.diagnostics = diagnostics;
        yaml = new YamlFiles(project.folder(), inputs.projectFiles(), diagnostics);
        settings = Settings.read(project, yaml, diagnostics).orElse(null);
    }

    public List<String> linkedScenes() {
        return settings == null ? List.of() : settings.sceneNames();
    }

    /** The names of the scene files that are there, linked or not. */
    public Set<String> sceneFiles() throws IOException {
        return Settings.sceneFiles(project, inputs.projectFiles()).keySet();
    }

    /** The linked scenes that could be read. */
    public List<Scene> scenes() {
        return scenes;
    }

    /** The top-level classes whose file declares a {@code main} method. */
    public List<TypeInfo> runnableTypes() {
        Set<String> files = inputs.texts().stream()
                .filter(source -> source.text().contains("void main("))
                .map(source -> source.place().file())
                .collect(Collectors.toSet());
        return index().stream()
                .flatMap(index -> index.projectTypes().stream())
                .filter(type ->
                        files.contains(type.place().file()) && type.className().enclosingClassName() == null)
                .toList();
    }

    /** Reads the scenes and prefabs, and runs every step up to {@code generateCode}. */
    void load(List<SourceFile> sources, Occasion occasion, Consumer<String> progress) throws IOException {
        if (settings == null) {
            return;
        }
        sources.forEach(source -> source.errors().forEach(diagnostics::add));
        Libraries libraries = inputs.libraries();
        ProjectIndex index = new ProjectIndex(sources, libraries.classes());
        List<LibraryFile> libraryFiles = checkKeysAndReadLibraries(settings);
        Map<SceneId, Modules> modules = prepareModules(settings, index);
        shaker = new TreeShaker(settings.file(), occasion, () -> inputs.usage(sources), diagnostics);
        if (index.find(RuntimeTypes.BEHAVIOUR).isEmpty()) {
            String fix = "add the dependency dev.scenewire:scenewire-runtime";
            diagnostics.error(Place.of(settings.file().place().file()), "the runtime is not on the class path", fix);
            return;
        }
        LocalWrappers.check(sources, index, diagnostics);
        binding = Binding.of(index, settings.packageName(), libraries.withFiles(), diagnostics);
        Prefabs prefabs = new Prefabs(project, libraries.withFiles(), yaml, binding);
        for (Map.Entry<SceneId, Path> linked : settings.scenes().entrySet()) {
            SceneId id = linked.getKey();
            progress.accept("Reading " + id.file());
            Mapping file = yaml.read(linked.getValue()).orElse(null);
            if (file != null) {
                SceneModel model =
                        new SceneModel(index, new ObjectBinder(binding, prefabs, 0).bindScene(file.get("objects")));
                Groups groups = Groups.read(file.get("groups"), diagnostics);
                SceneContext context = new SceneContext(
                        id,
                        List.copyOf(settings.scenes().keySet()),
                        project.folder(),
                        inputs.projectFiles(),
                        settings.file(),
                        file,
                        model,
                        groups,
                        binding,
                        prefabs,
                        libraryFiles,
                        shaker);
                Scene scene =
                        new Scene(context, Objects.requireNonNull(modules.get(id)), new RootCode(), new ArrayList<>());
                progress.accept("Generating code for " + id.file());
                scene.generate();
                scenes.add(scene);
                tallies.addAll(scene.tallies());
            }
        }
        prefabs.bindAll();
    }

    /** What each module resolved in each scene. */
    public List<Tally> tallies() {
        return tallies;
    }

    /** Nothing where the settings cannot be read. */
    public Optional<TreeShaker> shaker() {
        return Optional.ofNullable(shaker);
    }

    Optional<TypeIndex> index() {
        return Optional.ofNullable(binding).map(Binding::index);
    }

    /** The generated files by relative path; nothing unless every linked scene could be read. */
    public Optional<Map<String, String>> sourceFiles() {
        if (settings == null
                || binding == null
                || scenes.size() < linkedScenes().size()
                || settings.packageName().isEmpty()) {
            return Optional.empty();
        }
        JavaFiles files = new JavaFiles(binding.index(), settings.packageName(), diagnostics);
        for (Scene scene : scenes) {
            scene.code().classes().forEach(type -> files.add(type, scene.id().file()));
            scene.code()
                    .projectClasses()
                    .forEach(type -> files.add(type, Place.of(project.folder(), project.settingsFile())));
        }
        return Optional.of(files.byPath());
    }

    /** Returns the names of the modules that ask for another pass. */
    public List<String> afterFilesStable(TypeIndex compiled) {
        return scenes.stream()
                .flatMap(scene -> scene.afterFilesStable(compiled).stream())
                .toList();
    }

    /** Returns the resources by relative path. */
    public Map<String, byte[]> wire(TypeIndex compiled) {
        Map<String, byte[]> resources = new TreeMap<>();
        scenes.forEach(scene -> resources.putAll(scene.wire(compiled)));
        return resources;
    }

    public void explain(Map<String, Explanation> explanations) {
        scenes.forEach(
                scene -> scene.explain(explanations.computeIfAbsent(scene.id().name(), unused -> new Explanation())));
    }

    /** The files, folders and jars beyond the project's own that this pass depends on. */
    public Set<Path> watched() {
        Set<Path> paths = new HashSet<>(inputs.libraries().contributing());
        scenes.forEach(scene -> paths.addAll(scene.watched(inputs.libraries().classes())));
        return paths;
    }

    /** Those of them that are neither on the class path nor in Scenewire's folder; and the lock, if it is in use. */
    public Set<Path> readElsewhere() {
        Set<Path> paths = watched();
        paths.removeIf(path -> project.classPath().contains(path) || path.startsWith(project.scenewireFolder()));
        if (shaker().flatMap(TreeShaker::history).isPresent() || Files.exists(project.lockFile())) {
            paths.add(project.lockFile());
        }
        return paths;
    }

    /** The binary name of the class to run. Lacking one is reported. */
    public Optional<String> mainClass(@Nullable String requested) {
        return settings == null || binding == null
                ? Optional.empty()
                : settings.mainClass(requested, binding.types(), diagnostics);
    }

    private List<LibraryFile> checkKeysAndReadLibraries(Settings read) throws IOException {
        Set<String> keys = new TreeSet<>(Settings.KEYS);
        Set<String> libraryKeys = new TreeSet<>(List.of(YamlFiles.FORMAT, "groups"));
        Modules modules = newModules(read);
        modules.each("settingsKeys", module -> keys.addAll(module.settingsKeys()));
        modules.each("libraryKeys", module -> libraryKeys.addAll(module.libraryKeys()));
        read.file().allowKeys("the settings", keys, diagnostics);
        read.file().get("main").asOptionalText("'main'", diagnostics);
        List<LibraryFile> files = new ArrayList<>();
        for (Library library : inputs.libraries().withFiles()) {
            for (Path listing : library.listings()) {
                yaml.read(listing, library.placeOf(listing)).ifPresent(file -> {
                    file.allowKeys("a library's file", libraryKeys, diagnostics);
                    files.add(new LibraryFile(file, Groups.read(file.get("groups"), diagnostics)));
                });
            }
        }
        return List.copyOf(files);
    }

    /** Makes each scene's modules, and hears from them what must be known before any file is bound. */
    private Map<SceneId, Modules> prepareModules(Settings read, ProjectIndex index) {
        Map<SceneId, Modules> byScene = new LinkedHashMap<>();
        for (SceneId id : read.scenes().keySet()) {
            Modules modules = newModules(read);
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

    private Modules newModules(Settings read) {
        return new Modules(
                inputs.libraries().modules(), Place.of(read.file().place().file()), diagnostics);
    }
}
