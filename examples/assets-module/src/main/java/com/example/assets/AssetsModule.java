package com.example.assets;

import dev.scenewire.generator.form.Field;
import dev.scenewire.generator.form.Form;
import dev.scenewire.generator.module.GeneratorModule;
import dev.scenewire.generator.module.ModuleContext;
import dev.scenewire.generator.module.RootCode;
import dev.scenewire.generator.module.Tab;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.report.Explanation;
import dev.scenewire.generator.yaml.Mapping;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Turns each folder under the settings' {@code assets} into an enum with a constant for each file, so that a misspelt
 * or deleted asset is a compile error.
 */
public final class AssetsModule implements GeneratorModule {
    private final List<AssetFolder> folders = new ArrayList<>();
    private final Set<Path> watched = new HashSet<>();

    @Override
    public Set<String> settingsKeys() {
        return Set.of("assets");
    }

    @Override
    public void loadConfig(ModuleContext context) throws IOException {
        Diagnostics diagnostics = context.diagnostics();
        for (Mapping.Entry entry : context.settings()
                .get("assets")
                .asMapping("'assets'", diagnostics)
                .entries()) {
            Optional<String> path = entry.value().asText("a folder", diagnostics);
            if (path.isPresent()) {
                Path folder = context.projectFolder().resolve(path.get());
                // A missing folder is watched too, so that making it mends the build.
                watched.add(folder);
                AssetFolder.read(entry, folder, diagnostics).ifPresent(folders::add);
            }
        }
    }

    @Override
    public Set<Path> watchedFiles() {
        return watched;
    }

    @Override
    public void generateCode(ModuleContext context, RootCode root) {
        folders.forEach(folder -> root.addProjectClass(folder.toEnum()));
    }

    @Override
    public void explain(ModuleContext context, Explanation explanation) {
        folders.forEach(folder -> explanation.line(
                "Assets",
                folder.enumName() + ": " + Diagnostics.list(folder.files().keySet())));
    }

    @Override
    public Optional<Tab> tab() {
        return Optional.of(new Tab("Assets", "Folders whose files become enum constants."));
    }

    @Override
    public void form(ModuleContext context, Form form) {
        Field folder = Field.text("", "Folder").help("From the project's folder.");
        form.settings(Field.map("assets", "Assets", Field.text("", "Enum"), folder));
    }
}
