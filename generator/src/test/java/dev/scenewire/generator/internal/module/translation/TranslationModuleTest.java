package dev.scenewire.generator.internal.module.translation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.generator.internal.yaml.YamlFiles;
import dev.scenewire.generator.module.ModuleContext;
import dev.scenewire.generator.module.ProjectFiles;
import dev.scenewire.generator.module.Tab;
import dev.scenewire.generator.report.Diagnostics;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The steps that no build calls. */
class TranslationModuleTest {
    private final TranslationModule module = new TranslationModule();

    @Test
    void brokenAndMissingFilesAreWatchedToo(@TempDir Path project) throws IOException {
        Path folder = Files.createDirectories(project.resolve("src/main/scenewire"));
        Path broken = Files.writeString(folder.resolve("en.json"), "{");
        Path settings = Files.writeString(folder.resolve("scenewire.yaml"), "languages: [en.json, ../lang/es.json]");
        Diagnostics diagnostics = new Diagnostics();
        ProjectFiles files = ProjectFiles.ON_DISK;
        Map<String, Object> answers = Map.of(
                "files",
                files,
                "projectFolder",
                project,
                "diagnostics",
                diagnostics,
                "settings",
                new YamlFiles(project, files, diagnostics).read(settings).orElseThrow());
        module.loadConfig((ModuleContext) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {ModuleContext.class},
                (proxy, method, arguments) -> answers.get(method.getName())));
        assertThat(module.watchedFiles()).containsExactlyInAnyOrder(broken, project.resolve("src/main/lang/es.json"));
    }

    @Test
    void moduleHasATab() {
        assertThat(module.tab()).map(Tab::label).contains("Translations");
    }
}
