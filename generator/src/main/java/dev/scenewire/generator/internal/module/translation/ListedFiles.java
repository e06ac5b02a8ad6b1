package dev.scenewire.generator.internal.module.translation;

import static dev.scenewire.generator.report.Diagnostics.number;
import static dev.scenewire.generator.report.Diagnostics.quote;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.module.ModuleContext;
import dev.scenewire.generator.module.ProjectFiles;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.yaml.Node;
import dev.scenewire.weaver.Folders;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Turns the paths under {@code languages} into files of the project. */
final class ListedFiles {
    // An enum makes all its constants in one method, whose size is limited.
    private static final int MOST_LANGUAGES = 1_000;
    private static final String FOLDER = "src/main/scenewire";

    private final Path project;
    private final Path folder;
    private final ProjectFiles contents;
    private final Diagnostics diagnostics;

    ListedFiles(ModuleContext context) {
        this.project = context.projectFolder().toAbsolutePath().normalize();
        this.folder = this.project.resolve(FOLDER);
        this.contents = context.files();
        this.diagnostics = context.diagnostics();
    }

    /** Each file's absolute path, whether it exists or not, with the place that lists it. */
    Map<Path, Place> resolve(Node setting) {
        List<Node> listed = setting.asList("'languages'", diagnostics);
        if (listed.size() > MOST_LANGUAGES) {
            diagnostics.error(
                    setting.place(),
                    "this lists " + number(listed.size()) + " languages; the limit is " + number(MOST_LANGUAGES),
                    "list fewer");
            return Map.of();
        }
        Map<Path, Place> files = new LinkedHashMap<>();
        for (Node node : listed) {
            Optional<Path> file =
                    node.asText("a language file's path", diagnostics).flatMap(text -> resolve(text, node.place()));
            if (file.isPresent() && files.putIfAbsent(file.get(), node.place()) != null) {
                diagnostics.error(node.place(), placeOf(file.get()) + " is listed twice", "remove one");
            }
        }
        return files;
    }

    /** Reports a file that is missing. */
    boolean exists(Path file, Place listedAt) throws IOException {
        if (contents.exists(file)) {
            return true;
        }
        List<String> present = contents.list(folder, ".json").stream()
                .map(path -> Folders.relativeName(folder, path))
                .toList();
        String typed = Folders.relativeName(folder, file);
        // A path with its folder or its ending left off, or with too many folders, is too far for a near match.
        String name = typed.substring(typed.lastIndexOf('/') + 1).replaceFirst("(\\.json)?$", ".json");
        String fix = present.stream()
                .filter(path -> ("/" + path).endsWith("/" + name))
                .findFirst()
                .or(() -> diagnostics.nearest(typed, present))
                .map(Diagnostics::didYouMean)
                .orElse("create it, or give its path from " + FOLDER);
        diagnostics.error(listedAt, "there is no language file " + placeOf(file), fix);
        return false;
    }

    /** The JSON files that are not yet {@code listed}, as the settings would name them. */
    List<String> others(Set<Path> listed) throws IOException {
        return contents.list(folder, ".json").stream()
                .filter(file -> !listed.contains(file) && !file.toString().endsWith(".schema.json"))
                .map(file -> Folders.relativeName(folder, file))
                .toList();
    }

    Place placeOf(Path file) {
        return Place.of(project, file);
    }

    private Optional<Path> resolve(String text, Place place) {
        String fix = "keep the file in the project, and give its path from " + FOLDER + ", as in 'lang/en.json'";
        try {
            // A path typed on Windows must name the same file on every system.
            Path typed = folder.getFileSystem().getPath(text.replace('\\', '/'));
            Path file = folder.resolve(typed).normalize();
            if (typed.getRoot() == null && file.startsWith(project)) {
                return Optional.of(file);
            }
            String problem = file.startsWith(project) ? " is absolute" : " leaves the project";
            diagnostics.error(place, "the path " + quote(text) + problem, fix);
        } catch (InvalidPathException failure) {
            diagnostics.error(place, quote(text) + " is not a path: " + failure.getReason(), fix);
        }
        return Optional.empty();
    }
}
