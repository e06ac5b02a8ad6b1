package dev.scenewire.generator;

import com.google.gson.GsonBuilder;
import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.generator.report.Explanation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a verb found.
 *
 * @param diagnostics every problem, by file and line
 * @param scenes for {@code explain}, each linked scene's explanation
 * @param mainClass for {@code buildToRun} and {@code findMain}, the binary name of the class to run
 */
public record Outcome(List<Diagnostic> diagnostics, Map<String, Explanation> scenes, Optional<String> mainClass) {
    /** How many of the problems are errors. */
    public long errorCount() {
        return diagnostics.stream().filter(Diagnostic::isError).count();
    }

    /** Whether any problem is an error. */
    public boolean failed() {
        return errorCount() > 0;
    }

    /** The explanations for people. */
    public String explanationText() {
        StringBuilder text = new StringBuilder();
        scenes.forEach((scene, explanation) -> {
            text.append("Scene ").append(Diagnostic.printable(scene)).append('\n');
            explanation.sections().forEach((heading, lines) -> {
                text.append("  ").append(heading).append('\n');
                lines.forEach(line ->
                        text.append("    ").append(Diagnostic.printable(line)).append('\n'));
            });
        });
        return text.toString();
    }

    /** The explanations for tools. */
    public String explanationJson() {
        Map<String, Object> data = new LinkedHashMap<>();
        scenes.forEach((scene, explanation) -> data.put(scene, explanation.data()));
        return new GsonBuilder()
                        .setPrettyPrinting()
                        .disableHtmlEscaping()
                        .create()
                        .toJson(Map.of("scenes", data)) + "\n";
    }
}
