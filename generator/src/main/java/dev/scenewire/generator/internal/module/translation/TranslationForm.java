package dev.scenewire.generator.internal.module.translation;

import dev.scenewire.generator.form.Choice;
import dev.scenewire.generator.form.Field;
import dev.scenewire.generator.form.Form;
import dev.scenewire.generator.form.Table;
import dev.scenewire.generator.module.ModuleContext;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The tab of the texts and their languages. */
record TranslationForm(ModuleContext context, Form form) {
    void describe(String setting, Set<Path> listed, List<LanguageFile> languages) throws IOException {
        List<Table.Column> columns = new ArrayList<>();
        for (LanguageFile language : languages) {
            columns.add(new Table.Column(language.label(), fileOf(language)));
        }
        if (!columns.isEmpty()) {
            form.table(new Table("Texts", "entries", "label", columns));
        }
        List<Choice> others =
                new ListedFiles(context).others(listed).stream().map(Choice::of).toList();
        Field file = Field.choice("", "Language", others).creating("lang/%s.json", "lang/%s.json", newLanguage());
        form.settings(Field.list(setting, "Languages", file)
                .help("Name one by its key, such as fr. The first is the default and the fallback."));
        for (LanguageFile language : languages) {
            Path path = fileOf(language);
            form.file(path, path.getFileName().toString(), Field.text("key", "Key"), Field.text("label", "Label"));
        }
    }

    private Path fileOf(LanguageFile language) {
        return context.projectFolder().resolve(language.keyPlace().file());
    }

    private static Map<String, Object> newLanguage() {
        Map<String, Object> content = new LinkedHashMap<>();
        content.put("key", "%s");
        content.put("label", "%s");
        content.put("entries", Map.of());
        return content;
    }
}
