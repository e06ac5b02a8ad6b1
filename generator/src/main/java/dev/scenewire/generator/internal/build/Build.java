package dev.scenewire.generator.internal.build;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.Project;
import dev.scenewire.generator.internal.index.ProjectIndex;
import dev.scenewire.generator.internal.index.SourceLookup;
import dev.scenewire.generator.internal.index.SourceParser;
import dev.scenewire.generator.internal.javac.Javac;
import dev.scenewire.generator.internal.javac.SourceText;
import dev.scenewire.generator.internal.pass.Pass;
import dev.scenewire.generator.module.GeneratorModule;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.report.Explanation;
import dev.scenewire.weaver.ClassPath;
import dev.scenewire.weaver.Weaver;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** One run of one verb. */
public final class Build implements Closeable {
    private static final int MOST_PASSES = 3;

    private final Project project;
    private final SourceParser parser;
    private final Diagnostics diagnostics;
    private final Consumer<String> progress;
    private final Map<String, Explanation> explanations = new LinkedHashMap<>();
    private Optional<String> mainClass = Optional.empty();
    private List<SourceText> sources = List.of();
    private @Nullable ClassPath libraries;
    private @Nullable URLClassLoader moduleLoader;
    private @Nullable Path scratch;

    public Build(Project project, SourceParser parser, Diagnostics diagnostics, Consumer<String> progress) {
        this.project = project;
        this.parser = parser;
        this.diagnostics = diagnostics;
        this.progress = progress;
    }

    public void build() throws IOException {
        build(newPass());
    }

    public void buildToRun(@Nullable String requested) throws IOException {
        Pass pass = newPass();
        mainClass = pass.mainClass(requested);
        build(pass);
    }

    public void findMain(@Nullable String requested) throws IOException {
        mainClass = newPass().mainClass(requested);
    }

    public void check() throws IOException {
        compileAndWire(newPass(), scratch().resolve("sources"), scratch().resolve("classes"));
    }

    public void generate() throws IOException {
        Pass pass = newPass();
        GeneratedSources generated = new GeneratedSources(project.generatedSources());
        if (!write(pass, generated) && !diagnostics.hasErrors() && generated.areCompiledInto(project.classes())) {
            finish(pass, generated, project.classes(), List.of());
        }
    }

    public void explain() throws IOException {
        newPass(explanations).explain(explanations);
    }

    public void beforeCompile() throws IOException {
        write(newPass(), new GeneratedSources(project.generatedSources()));
    }

    public void afterCompile() throws IOException {
        Pass pass = newPass();
        GeneratedSources generated = new GeneratedSources(project.generatedSources());
        if (write(pass, generated)) {
            // Generated code may name classes that the build tool has not compiled either.
            compile(sources, generated, project.classes());
        }
        finish(pass, generated, project.classes(), List.of());
    }

    public void weaveLibrary() throws IOException {
        try (ClassPath compiled = ClassPath.open(classPathWith(project.classes()))) {
            // Another tool has compiled these sources, so their encoding is not this build's to judge.
            SourceLookup lookup = new SourceLookup(() -> readSources(malformed -> {}));
            Weaver.weave(project.classes(), compiled, lookup).forEach(diagnostics::add);
        }
    }

    public Map<String, Explanation> explanations() {
        return explanations;
    }

    public Optional<String> mainClass() {
        return mainClass;
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(libraries, moduleLoader);
        if (scratch != null) {
            PathUtils.deleteDirectory(scratch);
        }
    }

    /** Builds aside, so that the last good classes survive any failure. */
    private void build(Pass pass) throws IOException {
        Path staged = scratch().resolve("classes");
        compileAndWire(pass, project.generatedSources(), staged);
        if (!diagnostics.hasErrors()) {
            ClassesFolder.mirror(List.of(project.folder().resolve("src/main/resources"), staged), project.classes());
        }
    }

    private void compileAndWire(Pass pass, Path generatedSources, Path classes) throws IOException {
        GeneratedSources generated = new GeneratedSources(generatedSources);
        write(pass, generated);
        compile(sources, generated, classes);
        finish(pass, generated, classes, sources);
    }

    /** The steps after the compile. Where a module asks for another pass, {@code alsoCompile} joins its new code. */
    private void finish(Pass first, GeneratedSources generated, Path classes, List<SourceText> alsoCompile)
            throws IOException {
        Pass pass = first;
        for (int count = 1; !diagnostics.hasErrors(); count++) {
            progress.accept("Weaving and wiring");
            try (ClassPath compiled = ClassPath.open(classPathWith(classes))) {
                Weaver.weave(classes, compiled, new SourceLookup(() -> sources)).forEach(diagnostics::add);
                ProjectIndex index = new ProjectIndex(List.of(), compiled);
                List<String> asking = diagnostics.hasErrors() ? List.of() : pass.afterFilesStable(index);
                if (asking.isEmpty()) {
                    wire(pass, index, classes);
                    return;
                }
                if (count == MOST_PASSES) {
                    asking.forEach(this::reportRestless);
                    return;
                }
            }
            pass = newPass();
            if (write(pass, generated)) {
                compile(alsoCompile, generated, classes);
            }
        }
    }

    private List<SourceText> readSources(Consumer<Diagnostic> report) throws IOException {
        return SourceText.readAll(project.folder(), project.sourceFolders(), project.encoding(), report);
    }

    private void wire(Pass pass, ProjectIndex compiled, Path classes) throws IOException {
        Map<String, byte[]> resources = diagnostics.hasErrors() ? Map.of() : pass.wire(compiled);
        if (!diagnostics.hasErrors()) {
            ClassesFolder.writeResources(resources, classes);
        }
    }

    private void reportRestless(String module) {
        diagnostics.error(
                Place.of(project.folder(), project.settingsFile()),
                "the " + module + " module still asks for another pass after " + MOST_PASSES,
                "its afterFilesStable must return false once its output has settled");
    }

    private Pass newPass() throws IOException {
        return newPass(new LinkedHashMap<>());
    }

    private Pass newPass(Map<String, Explanation> linkedScenes) throws IOException {
        progress.accept("Indexing sources");
        if (libraries == null || moduleLoader == null) {
            libraries = ClassPath.open(project.classPath());
            File[] entries = project.classPath().stream().map(Path::toFile).toArray(File[]::new);
            moduleLoader = new URLClassLoader(FileUtils.toURLs(entries), GeneratorModule.class.getClassLoader());
            sources = readSources(diagnostics::add);
        }
        Pass pass = new Pass(project, diagnostics, progress);
        pass.linkedScenes().forEach(scene -> linkedScenes.put(scene, new Explanation()));
        pass.load(parser.parse(sources), libraries, moduleLoader);
        return pass;
    }

    /** Returns whether a file changed. */
    private boolean write(Pass pass, GeneratedSources generated) throws IOException {
        Map<String, String> files = pass.sourceFiles();
        // After an error the last good files stay. A new project still gets its own, so that its code resolves.
        return diagnostics.hasErrors() ? generated.createIfEmpty(files) : generated.replaceWith(files);
    }

    private void compile(List<SourceText> own, GeneratedSources generated, Path classes) throws IOException {
        if (diagnostics.hasErrors()) {
            return;
        }
        List<SourceText> all = new ArrayList<>(own);
        all.addAll(SourceText.readAll(
                project.folder(), List.of(generated.folder()), StandardCharsets.UTF_8, diagnostics::add));
        progress.accept("Compiling " + Diagnostics.number(all.size()) + " files");
        Javac.compile(all, classPathWith(classes), project.compilerOptions(), classes, diagnostics::add);
    }

    private List<Path> classPathWith(Path classes) {
        List<Path> entries = new ArrayList<>(List.of(classes));
        entries.addAll(project.classPath());
        return entries;
    }

    private Path scratch() throws IOException {
        if (scratch == null) {
            scratch = Files.createTempDirectory("scenewire");
        }
        return scratch;
    }
}
