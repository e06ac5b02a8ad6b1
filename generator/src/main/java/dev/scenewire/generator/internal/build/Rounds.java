package dev.scenewire.generator.internal.build;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.Project;
import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.internal.index.ProjectIndex;
import dev.scenewire.generator.internal.javac.Javac;
import dev.scenewire.generator.internal.javac.SourceText;
import dev.scenewire.generator.internal.pass.Inputs;
import dev.scenewire.generator.internal.pass.Pass;
import dev.scenewire.generator.internal.pass.PassLoader;
import dev.scenewire.generator.internal.pass.SourceHealth;
import dev.scenewire.generator.internal.shake.Occasion;
import dev.scenewire.generator.internal.shake.TreeShaker;
import dev.scenewire.generator.internal.shake.Trigger;
import dev.scenewire.generator.report.Diagnostics;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Takes one verb's passes from the generated code to the wired classes, for as long as a module asks for another. */
final class Rounds {
    private static final int MOST_PASSES = 3;

    private final Project project;
    private final Inputs inputs;
    private final History history;
    private final Diagnostics diagnostics;
    private final Consumer<String> progress;
    private final PassLoader loader;
    private final GeneratedSources generated;
    private final Occasion occasion;
    private final boolean writes;
    private Map<String, String> files = Map.of();
    private boolean changed;

    /** Where {@code writes} is false, no file changes. */
    Rounds(
            Project project,
            Inputs inputs,
            History history,
            Trigger trigger,
            boolean writes,
            Diagnostics diagnostics,
            Consumer<String> progress) {
        this.project = project;
        this.inputs = inputs;
        this.history = history;
        this.writes = writes;
        this.diagnostics = diagnostics;
        this.progress = progress;
        loader = new PassLoader(project, inputs, history.snapshot(), diagnostics, progress);
        generated = new GeneratedSources(project);
        occasion = history.occasion(trigger);
    }

    SourceHealth sourceHealth() {
        return loader.sourceHealth();
    }

    Set<String> linkedScenes() {
        return loader.linkedScenes();
    }

    /** Every pass of a verb starts from the same history, so only the first can be said to count. */
    Pass load() throws IOException {
        return loader.load(occasion);
    }

    /** For a verb that does not compile, and so must find out whether the sources are broken before it ends a grace. */
    Pass loadAndVerify() throws IOException {
        Pass pass = load();
        if (diagnostics.hasErrors() || !endsAGrace(pass)) {
            return pass;
        }
        List<SourceText> sources = allSources(pass.sourceFiles().orElse(Map.of()));
        List<Diagnostic> problems = new ArrayList<>();
        Javac.compile(sources, Map.of(), project, problems::add);
        Optional<Diagnostic> error =
                problems.stream().filter(Diagnostic::isError).findFirst();
        if (error.isEmpty()) {
            return pass;
        }
        // It is no error here, because a build tool's annotation processors may be all that is missing.
        diagnostics.warning(
                error.get().place(),
                "this does not compile, so the pass does not count for tree-shaking: "
                        + error.get().rule(),
                "mend it, then build");
        return loader.load(occasion.uncounted());
    }

    /** Renders a pass's code, and writes it. */
    void generate(Pass pass) throws IOException {
        Optional<Map<String, String>> rendered = pass.sourceFiles();
        files = rendered.orElse(Map.of());
        if (writes && rendered.isPresent()) {
            // After an error the last good files stay. A new project still gets its own, so that its code resolves.
            changed = loader.isWhole(pass) ? generated.replaceWith(files) : generated.createIfEmpty(files);
        }
    }

    /** Whether the classes in their folder were compiled from the code that {@link #generate} has just given. */
    boolean isCompiled() throws IOException {
        return !changed && generated.areCompiled();
    }

    /** The steps after {@link #generate}. */
    void finish(Pass first, Classes classes) throws IOException {
        Pass pass = first;
        for (int count = 1; compile(pass, classes); count++) {
            progress.accept("Weaving and wiring");
            TypeIndex compiled = new ProjectIndex(
                    List.of(), inputs.libraries().classes().behind(classes.weave(new ClassPathCheck(project, writes))));
            List<String> asking = diagnostics.hasErrors() ? List.of() : pass.afterFilesStable(compiled);
            if (asking.isEmpty()) {
                wire(pass, compiled, classes);
                return;
            } else if (count == MOST_PASSES) {
                asking.forEach(this::reportRestless);
                return;
            }
            pass = load();
            generate(pass);
        }
    }

    private boolean compile(Pass pass, Classes classes) throws IOException {
        if (diagnostics.hasErrors()) {
            return false;
        }
        classes.compile(allSources(files), changed);
        if (writes && diagnostics.hasErrors() && endsAGrace(pass)) {
            // Sources that do not compile are broken, and the half-typed line may be that first use.
            Optional<Map<String, String>> inGrace =
                    loader.load(occasion.uncounted()).sourceFiles();
            generated.replaceWith(inGrace.orElse(files));
        }
        return !diagnostics.hasErrors();
    }

    private List<SourceText> allSources(Map<String, String> generatedFiles) throws IOException {
        List<SourceText> sources = new ArrayList<>(inputs.texts());
        sources.addAll(generated.sourcesWith(generatedFiles, diagnostics::add));
        return sources;
    }

    private static boolean endsAGrace(Pass pass) {
        return pass.shaker().filter(TreeShaker::excludesMore).isPresent();
    }

    private void wire(Pass pass, TypeIndex compiled, Classes classes) throws IOException {
        Map<String, byte[]> resources = diagnostics.hasErrors() ? Map.of() : pass.wire(compiled);
        if (diagnostics.hasErrors()) {
            return;
        }
        if (writes) {
            classes.publish(resources);
            history.save(pass);
        } else {
            history.check(pass);
        }
    }

    private void reportRestless(String module) {
        diagnostics.error(
                Place.of(project.folder(), project.settingsFile()),
                "the " + module + " module still asks for another pass after " + MOST_PASSES,
                "its afterFilesStable must return false once its output has settled");
    }
}
