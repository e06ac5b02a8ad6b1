package dev.scenewire.maven;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.generator.Outcome;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.Log;

/** Puts what the generator has found into Maven's log. */
final class Report {
    private final Log log;
    private final Map<Object, Object> context;

    Report(Log log, Map<Object, Object> context) {
        this.log = log;
        this.context = context;
    }

    /** Logs the diagnostics, then fails the build if one is an error. */
    void finish(Outcome outcome) throws MojoFailureException {
        show(outcome, this::isNew);
        if (outcome.failed()) {
            long count = outcome.errorCount();
            throw new MojoFailureException(
                    "Scenewire found " + count + (count == 1 ? " error" : " errors") + ", listed above");
        }
    }

    void showRebuild(Outcome outcome) {
        show(outcome, warning -> true);
        log.info((outcome.failed() ? "Build failed" : "Up to date") + ". Watching for changes.");
    }

    /** Logs every error, and the warnings that are {@code wanted}. */
    private void show(Outcome outcome, Predicate<Diagnostic> wanted) {
        for (Diagnostic diagnostic : outcome.diagnostics()) {
            if (diagnostic.isError()) {
                log.error(inMavensTerms(diagnostic));
            } else if (wanted.test(diagnostic)) {
                log.warn(inMavensTerms(diagnostic));
            }
        }
    }

    /** Each pass finds the warnings of the one before it again. The context is shared with forked lifecycles too. */
    private boolean isNew(Diagnostic warning) {
        return context.put(warning.toString(), true) == null;
    }

    /** The generator's advice names the command, which would not know the project's dependencies. */
    private static String inMavensTerms(Diagnostic diagnostic) {
        String fix = diagnostic
                .fix()
                .replace("'scenewire generate --accept'", "'mvn scenewire:generate -Dscenewire.accept'")
                .replace("'scenewire init'", "'mvn scenewire:init'")
                .replace("--main", "-Dscenewire.main");
        return new Diagnostic(diagnostic.severity(), diagnostic.place(), diagnostic.rule(), fix).toString();
    }
}
