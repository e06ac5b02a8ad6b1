package dev.scenewire.gradle.internal;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.Outcome;
import java.io.File;
import java.util.List;
import org.gradle.api.logging.Logger;
import org.gradle.api.logging.Logging;

/** Puts what the generator says into Gradle's log. */
final class Report {
    private static final Logger LOG = Logging.getLogger(Report.class);

    private final File projectFolder;

    Report(File projectFolder) {
        this.projectFolder = projectFolder;
    }

    void progress(String stage) {
        LOG.info("{}", stage);
    }

    void tell(String message) {
        LOG.quiet("{}", message);
    }

    void show(Outcome outcome, List<Diagnostic> shownAlready) {
        for (Diagnostic diagnostic : outcome.diagnostics()) {
            if (diagnostic.isError() || !shownAlready.contains(diagnostic)) {
                // Warnings too, as javac's are: libGDX's generated builds hide every lower level.
                LOG.error("{}", inGradlesTerms(diagnostic));
            }
        }
    }

    void showRebuild(Outcome outcome) {
        show(outcome, List.of());
        LOG.quiet("{}. Watching for changes.", outcome.failed() ? "Build failed" : "Up to date");
    }

    private Diagnostic inGradlesTerms(Diagnostic diagnostic) {
        String fix = diagnostic
                .fix()
                .replace("'scenewire generate", "'gradle scenewireGenerate")
                .replace("'scenewire init'", "'gradle scenewireInit'")
                .replace("--main", "-Pscenewire.main");
        return new Diagnostic(diagnostic.severity(), whole(diagnostic.place()), diagnostic.rule(), fix);
    }

    /** As Gradle shows javac's, since a path within one project does not say which. */
    private Place whole(Place place) {
        File file = new File(projectFolder, place.file());
        boolean inProject = file.exists() || place.file().startsWith("src/");
        return inProject ? Place.of(file.getPath()).at(place.line(), place.column()) : place;
    }
}
