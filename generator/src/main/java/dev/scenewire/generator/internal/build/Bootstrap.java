package dev.scenewire.generator.internal.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.Project;
import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.index.TypeRef;
import dev.scenewire.generator.internal.index.ProjectIndex;
import dev.scenewire.generator.internal.pass.Inputs;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.weaver.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** Reads the signs of a project that has no settings file, and gives it one or says why not. */
final class Bootstrap {
    /** What a verb does with a project that shows no sign of wanting Scenewire. */
    enum Unwanted {
        FAIL,
        FAIL_FOR_BEHAVIOURS,
        WAIT
    }

    private static final String SCENE_SUFFIX = ".scene.yaml";

    private final Project project;
    private final Diagnostics diagnostics;
    private final Place settingsFile;
    private final TypeIndex index;
    private final List<String> earlierOutput;

    Bootstrap(Project project, Inputs inputs, Diagnostics diagnostics) throws IOException {
        this.project = project;
        this.diagnostics = diagnostics;
        settingsFile = Place.of(project.folder(), project.settingsFile());
        index = new ProjectIndex(inputs.files(), inputs.libraries().classes());
        earlierOutput = new GeneratedSources(project).ownFiles();
    }

    /** Not where the project was set up once. Its settings may be back in a moment, as during a branch switch. */
    boolean isAskedFor() {
        return instance().isPresent() && earlierOutput.isEmpty();
    }

    /** Reports that the settings are missing, as the verb wants. */
    void refuse(Unwanted unwanted) {
        String rule = "this file is missing, so " + project.folder() + " is not a Scenewire project";
        if (!earlierOutput.isEmpty()) {
            diagnostics.error(
                    settingsFile, "this file is missing", "restore it, or run 'scenewire init' for a new one");
        } else if (unwanted == Unwanted.WAIT) {
            diagnostics.warning(settingsFile, rule + " yet", "run 'scenewire init'; the watch waits for it");
        } else if (hasBehaviours()) {
            diagnostics.error(settingsFile, rule, "run 'scenewire init' or, for a library, set the plugin's 'library'");
        } else if (unwanted == Unwanted.FAIL) {
            diagnostics.error(settingsFile, rule, "run 'scenewire init', or name the project's folder");
        }
    }

    /** A class may extend a shadow class that nothing has generated. */
    private boolean hasBehaviours() {
        return index.projectTypes().stream()
                .anyMatch(type -> index.isBehaviour(type)
                        || type.supertypes().stream()
                                .anyMatch(above -> above.kind() == TypeRef.Kind.UNRESOLVED
                                        && above.name().endsWith("Behaviour")));
    }

    /** Writes settings that link the scene files which are there, or else a new empty one. */
    void setUp(@Nullable String chosenPackage) throws IOException {
        List<String> scenes = new ArrayList<>();
        for (Path file : Folders.files(project.scenewireFolder(), SCENE_SUFFIX)) {
            scenes.add(Strings.CS.removeEnd(Folders.relativeName(project.scenewireFolder(), file), SCENE_SUFFIX));
        }
        // Editors and macOS leave hidden files beside the real ones.
        scenes.removeIf(name -> name.startsWith(".") || name.contains("/"));
        if (scenes.isEmpty()) {
            scenes.add("main");
            String scene = Schemas.comment(project, "scene") + "objects:\n";
            Folders.writeIfChanged(project.scenewireFolder().resolve("main" + SCENE_SUFFIX), scene.getBytes(UTF_8));
        }
        // JSON is YAML, so any file's name stays text.
        String settings = Schemas.comment(project, "settings") + "package: "
                + Objects.requireNonNullElseGet(chosenPackage, this::packageName) + "\nscenes: "
                + new Gson().toJson(scenes) + "\n";
        Folders.writeIfChanged(project.settingsFile(), settings.getBytes(UTF_8));
        diagnostics.warning(
                settingsFile,
                "the project had no settings, so this file has been created",
                "check its 'package' and 'scenes', and commit it");
    }

    private Optional<TypeInfo> instance() {
        return index.projectTypes().stream().filter(index::isInstance).findFirst();
    }

    private String packageName() {
        Stream<String> outermost = index.projectTypes().stream()
                .map(type -> type.className().packageName())
                .sorted(Comparator.comparingInt(String::length));
        return Stream.of(
                        earlierOutput.stream()
                                .map(file -> FilenameUtils.getPathNoEndSeparator(file)
                                        .replace('/', '.')),
                        instance().map(type -> type.className().packageName()).stream(),
                        outermost)
                .flatMap(names -> names)
                .filter(SourceVersion::isName)
                .findFirst()
                .orElse("game");
    }
}
