package dev.scenewire.generator.internal.pass;

import static dev.scenewire.generator.report.Diagnostics.quote;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.Project;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.internal.scene.TypeLookup;
import dev.scenewire.generator.internal.yaml.YamlFiles;
import dev.scenewire.generator.module.Names;
import dev.scenewire.generator.module.ProjectFiles;
import dev.scenewire.generator.module.SceneId;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.yaml.Mapping;
import dev.scenewire.generator.yaml.Node;
import dev.scenewire.weaver.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/**
 * What the pass itself takes from {@code scenewire.yaml}.
 *
 * @param packageName empty where the file gives no usable one
 * @param sceneNames every name under {@code scenes}
 * @param scenes those that can be used, with their files
 */
record Settings(Mapping file, String packageName, List<String> sceneNames, Map<SceneId, Path> scenes) {
    static final List<String> KEYS =
            List.of(YamlFiles.FORMAT, "package", "scenes", "main", "treeShakeUnused", "forceInclude");

    private static final String SCENE_SUFFIX = ".scene.yaml";
    private static final Pattern SCENE_NAME = Pattern.compile("[\\p{L}\\p{Nd}][\\p{L}\\p{M}\\p{Nd} _.-]*");

    static Optional<Settings> read(Project project, YamlFiles yaml, Diagnostics diagnostics) throws IOException {
        Mapping file = yaml.read(project.settingsFile()).orElse(null);
        if (file == null) {
            return Optional.empty();
        }
        Settings settings = new Settings(
                file, readPackage(file.get("package"), diagnostics), new ArrayList<>(), new LinkedHashMap<>());
        settings.linkScenes(project, sceneFiles(project, yaml.files()), diagnostics);
        return Optional.of(settings);
    }

    /** The binary name of the class to run. Lacking one is reported. */
    Optional<String> mainClass(@Nullable String requested, TypeLookup types, Diagnostics diagnostics) {
        Node main = file.get("main");
        Place place = requested == null ? main.place() : Place.of("--main");
        if (requested == null && main.isNull()) {
            diagnostics.error(
                    place, "there is no class to run", "add 'main: com.example.game.Main' here, or pass --main");
        }
        return Optional.ofNullable(requested)
                .or(() -> main.asOptionalText("'main'", diagnostics))
                .flatMap(name -> types.type(name, place))
                .map(TypeInfo::name);
    }

    private static String readPackage(Node node, Diagnostics diagnostics) {
        if (node.isNull()) {
            diagnostics.error(
                    node.place(),
                    "'package' is missing",
                    "add the package for generated code, as in 'package: com.example.game'");
            return "";
        }
        Optional<String> name = node.asText("'package'", diagnostics);
        boolean valid = name.filter(SourceVersion::isName)
                .filter(text -> text.codePoints().noneMatch(Character::isIdentifierIgnorable))
                .filter(text -> !(text + ".").startsWith("java."))
                .isPresent();
        if (name.isPresent() && !valid) {
            node.mismatch(
                    "'package'",
                    "a Java package name",
                    "write one such as com.example.game, outside 'java'",
                    diagnostics);
        }
        return valid ? name.orElseThrow() : "";
    }

    static Map<String, Path> sceneFiles(Project project, ProjectFiles files) throws IOException {
        Map<String, Path> present = new LinkedHashMap<>();
        for (Path path : files.list(project.scenewireFolder(), SCENE_SUFFIX)) {
            String name = Folders.relativeName(project.scenewireFolder(), path);
            present.put(name.substring(0, name.length() - SCENE_SUFFIX.length()), path);
        }
        return present;
    }

    private void linkScenes(Project project, Map<String, Path> present, Diagnostics diagnostics) {
        List<Node> listed = file.get("scenes").asList("'scenes'", diagnostics);
        if (file.get("scenes").weight() == 1 && !diagnostics.hasErrors()) {
            diagnostics.warning(
                    file.get("scenes").place(),
                    "no scene is linked, so no root is generated",
                    "list one, as in 'scenes: [game]' for game" + SCENE_SUFFIX);
        }
        Map<String, String> byClassPrefix = new HashMap<>();
        for (Node node : listed) {
            String name = node.asText("a scene's name", diagnostics).orElse(null);
            if (name == null) {
                continue;
            }
            sceneNames.add(name);
            Path path = present.get(name);
            // Some file systems cannot tell two class files apart by letter case.
            String rival = byClassPrefix.putIfAbsent(Names.sanitize(name).toLowerCase(Locale.ROOT), name);
            if (!SCENE_NAME.matcher(name).matches()) {
                String fix = "start with a letter or digit, and go on with those, spaces, '_', '-' and '.'";
                diagnostics.error(node.place(), quote(name) + " cannot be a scene's name", fix);
            } else if (rival != null) {
                String rule = "the scenes " + quote(rival) + " and " + quote(name) + " would generate the same classes";
                diagnostics.error(node.place(), rule, "rename or remove one");
            } else if (path == null) {
                String expected = Place.of(project.folder(), project.scenewireFolder()) + "/" + name + SCENE_SUFFIX;
                String rule = "the linked scene " + quote(name) + " has no file " + expected;
                diagnostics.unknown(
                        node.place(),
                        rule,
                        name.replace(SCENE_SUFFIX, ""),
                        present.keySet(),
                        "create it, or unlink the scene");
            } else {
                scenes.put(new SceneId(name, packageName, Place.of(project.folder(), path)), path);
            }
        }
    }
}
