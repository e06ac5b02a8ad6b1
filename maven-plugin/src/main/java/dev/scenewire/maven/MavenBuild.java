package dev.scenewire.maven;

import dev.scenewire.configure.ConfigureWindow;
import dev.scenewire.generator.Generator;
import dev.scenewire.generator.Outcome;
import java.io.IOException;
import java.util.function.Function;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.Log;
import org.jspecify.annotations.Nullable;

/** The goals' calls on the generator. Each fails the build if it finds an error. */
final class MavenBuild {
    private final Layout layout;
    private final Log log;
    private final Report report;

    MavenBuild(Layout layout, Log log, Report report) {
        this.layout = layout;
        this.log = log;
        this.report = report;
    }

    /** Runs a verb on the main sources. */
    Outcome run(Function<Generator, Outcome> verb) throws MojoFailureException {
        Outcome outcome = verb.apply(new Generator(layout.game(), log::info));
        report.finish(outcome);
        return outcome;
    }

    void init() throws MojoFailureException {
        run(generator -> generator.init(null));
    }

    String findMain(@Nullable String requested) throws MojoFailureException {
        checkClassPath();
        return run(generator -> generator.findMain(requested)).mainClass().orElseThrow();
    }

    void explain(boolean json) throws MojoFailureException {
        run(generator -> {
            Outcome outcome = generator.explain();
            // Not through the log, so that 'mvn -q' prints this alone.
            System.out.print(json ? outcome.explanationJson() : outcome.explanationText());
            return outcome;
        });
    }

    /** Covers what the weave could not see: run-time dependencies, and classes that were compiled after it. */
    void checkClassPath() throws MojoFailureException {
        run(generator -> generator.checkClassPath(layout.classesAndLibraries()));
    }

    void weaveTests() throws MojoFailureException {
        report.finish(new Generator(layout.tests(), log::info).weaveLibrary());
    }

    void watch() throws MojoFailureException, InterruptedException {
        report.finish(new Generator(layout.game(), log::debug).watch(report::showRebuild));
    }

    void configure(int port, boolean openBrowser) throws MojoFailureException, InterruptedException {
        try (ConfigureWindow window = new ConfigureWindow(layout.game(), port)) {
            window.serve(openBrowser, log::info);
        } catch (IOException failure) {
            throw new MojoFailureException(failure.getMessage(), failure);
        }
    }
}
