package dev.scenewire.generator.internal.module.translation;

import static dev.scenewire.generator.report.Diagnostics.number;
import static dev.scenewire.generator.report.Diagnostics.quote;

import com.palantir.javapoet.TypeSpec;
import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.form.Form;
import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.module.GeneratorModule;
import dev.scenewire.generator.module.ModuleContext;
import dev.scenewire.generator.module.RootCode;
import dev.scenewire.generator.module.Tab;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.report.Explanation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Gives the root the texts of the settings' language files, and the project an enum and constants for them. It claims
 * no {@code generatedTypes}: that step cannot see the settings, and would take the names from every project.
 */
public final class TranslationModule implements GeneratorModule {
    private static final String SETTING = "languages";

    private final List<LanguageFile> languages = new ArrayList<>();
    private Set<Path> listed = Set.of();

    @Override
    public Set<String> settingsKeys() {
        return Set.of(SETTING);
    }

    @Override
    public void loadConfig(ModuleContext context) throws IOException {
        Diagnostics diagnostics = context.diagnostics();
        ListedFiles files = new ListedFiles(context);
        Map<Path, Place> paths = files.resolve(context.settings().get(SETTING));
        listed = paths.keySet();
        for (Map.Entry<Path, Place> path : paths.entrySet()) {
            if (files.exists(path.getKey(), path.getValue())) {
                LanguageReader.read(context.files(), path.getKey(), files.placeOf(path.getKey()), diagnostics)
                        .ifPresent(language -> add(language, diagnostics));
            }
        }
        // The file that could not be read may be the one to compare with.
        if (languages.size() == paths.size()) {
            languages.stream().skip(1).forEach(other -> new Gaps(languages.get(0), other, diagnostics).warn());
        }
    }

    private void add(LanguageFile language, Diagnostics diagnostics) {
        for (LanguageFile earlier : languages) {
            if (earlier.key().equals(language.key())) {
                diagnostics.error(
                        language.keyPlace(),
                        earlier.keyPlace().file() + " has the language key " + quote(language.key()) + " already",
                        "give each language a key of its own");
                return;
            }
        }
        languages.add(language);
    }

    @Override
    public Map<String, Long> entries() {
        return languages.stream().collect(Collectors.toMap(LanguageFile::key, language -> 1L));
    }

    @Override
    public Set<Path> watchedFiles() {
        return Set.copyOf(listed);
    }

    @Override
    public void generateCode(ModuleContext context, RootCode root) {
        if (languages.isEmpty()) {
            return;
        }
        String packageName = context.scene().packageName();
        List<TypeSpec> classes = TranslationClasses.of(packageName, languages);
        List<Diagnostic> clashes = context.index().projectTypes().stream()
                .filter(own -> classes.stream().anyMatch(type -> own.name().equals(packageName + "." + type.name())))
                .map(TranslationModule::clash)
                .toList();
        clashes.forEach(context.diagnostics()::add);
        if (clashes.isEmpty()) {
            classes.forEach(root::addProjectClass);
            root.addBinding(
                    "loadTexts($S, $T.values())", "/" + resourceOf(context), TranslationClasses.enumName(packageName));
        }
    }

    private static Diagnostic clash(TypeInfo own) {
        return Diagnostic.error(
                own.place(),
                "'languages' in the settings generates a class named " + own + " too",
                "rename this class, or move it to another package");
    }

    @Override
    public void explain(ModuleContext context, Explanation explanation) {
        Map<String, Integer> keyCounts = new LinkedHashMap<>();
        for (LanguageFile language : languages) {
            int count = language.entries().size();
            keyCounts.put(language.key(), count);
            explanation.line(
                    "Languages",
                    language.key() + " (" + language.label() + "): " + number(count) + (count == 1 ? " key" : " keys"));
        }
        if (!keyCounts.isEmpty()) {
            explanation.put(SETTING, keyCounts);
        }
    }

    @Override
    public Map<String, byte[]> wire(ModuleContext context, TypeIndex compiled) {
        return languages.isEmpty() ? Map.of() : Map.of(resourceOf(context), TextBaker.bake(languages));
    }

    @Override
    public Optional<Tab> tab() {
        return Optional.of(new Tab("Translations", "Language files, whose texts the game looks up by key."));
    }

    @Override
    public void form(ModuleContext context, Form form) throws IOException {
        new TranslationForm(context, form).describe(SETTING, listed, languages);
    }

    private static String resourceOf(ModuleContext context) {
        return context.scene().packageName().replace('.', '/') + "/Language.scenewire-text";
    }
}
