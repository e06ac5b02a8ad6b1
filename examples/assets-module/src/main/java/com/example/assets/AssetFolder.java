package com.example.assets;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.module.Names;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.yaml.Mapping;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;

/**
 * One folder of assets.
 *
 * @param files each file's path from the folder, by the name of its constant
 */
record AssetFolder(String enumName, Map<String, String> files) {
    // An enum's initialiser must fit in one method of 64 KB.
    private static final int MOST_FILES = 2_000;

    /** Nothing where the entry has a mistake, which is reported. */
    static Optional<AssetFolder> read(Mapping.Entry entry, Path folder, Diagnostics diagnostics) throws IOException {
        String enumName = Names.sanitize(entry.name());
        Place place = entry.value().place();
        if (enumName.isEmpty()) {
            diagnostics.error(entry.key().place(), "this cannot name an enum", "use letters and digits");
            return Optional.empty();
        } else if (!Files.isDirectory(folder)) {
            diagnostics.error(place, "there is no such folder", "give its path from the project's folder");
            return Optional.empty();
        }
        Map<String, String> files = new TreeMap<>();
        for (String file : filesIn(folder)) {
            String rival = files.put(constantFor(file), file);
            if (rival != null) {
                diagnostics.error(place, rival + " and " + file + " are both " + constantFor(file), "rename one");
            }
        }
        if (files.isEmpty() || files.size() > MOST_FILES) {
            diagnostics.error(place, "this folder has " + files.size() + " files", "give it 1 to " + MOST_FILES);
            return Optional.empty();
        }
        return Optional.of(new AssetFolder(enumName, files));
    }

    TypeSpec toEnum() {
        TypeSpec.Builder type = TypeSpec.enumBuilder(enumName)
                .addModifiers(Modifier.PUBLIC)
                .addField(String.class, "path", Modifier.PRIVATE, Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(String.class, "path")
                        .addStatement("this.path = path")
                        .build())
                .addMethod(MethodSpec.methodBuilder("path")
                        .addJavadoc("The file's path from its folder.\n")
                        .addModifiers(Modifier.PUBLIC)
                        .returns(String.class)
                        .addStatement("return path")
                        .build());
        // $S quotes and escapes, so a file's name stays text.
        files.forEach((constant, file) -> type.addEnumConstant(
                constant, TypeSpec.anonymousClassBuilder("$S", file).build()));
        return type.build();
    }

    /** Sorted and with forward slashes, so that every system generates the same. Hidden files are left out. */
    private static List<String> filesIn(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '/'))
                    .filter(name -> !name.startsWith(".") && !name.contains("/."))
                    .sorted()
                    .toList();
        }
    }

    private static String constantFor(String file) {
        String name = file.replaceAll("[^\\p{L}\\p{Nd}]+", "_").toUpperCase(Locale.ROOT);
        return SourceVersion.isName(name) ? name : "_" + name;
    }
}
