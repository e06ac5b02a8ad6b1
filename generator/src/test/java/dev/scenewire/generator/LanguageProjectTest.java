package dev.scenewire.generator;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.lang3.reflect.FieldUtils;

/** Gives each test a project to which it adds language files. */
abstract class LanguageProjectTest extends ProjectTest {
    static final String FOLDER = "src/main/scenewire/";

    /** Lists {@code en.json} for the key {@code en}, and so on. */
    void list(String... keys) {
        project.settings(
                Arrays.stream(keys).map(key -> key + ".json").collect(Collectors.joining(", ", "languages: [", "]")));
    }

    /** Writes a file whose entries start on line 2. */
    void language(String key, String entries) {
        project.file(
                FOLDER + key + ".json",
                "{\"key\": \"%s\", \"label\": \"In %s\", \"entries\": {\n%s}}".formatted(key, key, entries));
    }

    /** What a pass reports, without the time that a compile takes. */
    List<String> messages() {
        return project.messages(Generator::explain);
    }

    /** The built {@code TextKeys}, by the constants' names. */
    Map<String, String> constants() throws ReflectiveOperationException {
        Map<String, String> constants = new TreeMap<>();
        for (var field : FieldUtils.getAllFields(project.loader().loadClass("game.TextKeys"))) {
            constants.put(field.getName(), (String) FieldUtils.readStaticField(field, true));
        }
        return constants;
    }
}
