package dev.scenewire.generator.internal.yaml;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.internal.Encodings;
import dev.scenewire.generator.internal.Limits;
import dev.scenewire.generator.module.ProjectFiles;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.yaml.Mapping;
import dev.scenewire.generator.yaml.Node;
import dev.scenewire.generator.yaml.Scalar;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** The one place where a project file becomes nodes. */
public final class YamlFiles {
    /** The key that every kind of file may have. */
    public static final String FORMAT = "format";

    // The parser copies what it holds at each refill, so a small buffer makes one long value cost its length squared.
    private static final int LARGEST_BUFFER = 4 << 20;

    private static final Pattern CONFLICT = Pattern.compile("(?m)^(<{7}|={7}|>{7})");

    private final Path project;
    private final ProjectFiles files;
    private final Diagnostics diagnostics;

    public YamlFiles(Path project, ProjectFiles files, Diagnostics diagnostics) {
        this.project = project;
        this.files = files;
        this.diagnostics = diagnostics;
    }

    public ProjectFiles files() {
        return files;
    }

    /** The file's top mapping, or nothing where a reported error makes the file unusable. */
    public Optional<Mapping> read(Path file) {
        return read(file, Place.of(project, file));
    }

    /** For a file that is not the project's own. */
    public Optional<Mapping> read(Path file, Place place) {
        Composer composer = new Composer(place, diagnostics);
        try {
            Node top = parse(file, place, composer);
            Mapping mapping = top.asMapping("this file", diagnostics);
            boolean usable = (top instanceof Mapping || top.isNull()) && hasKnownFormat(mapping);
            return usable ? Optional.of(mapping) : Optional.empty();
        } catch (MarkedYamlEngineException failure) {
            mergeConflictIn(file, place).ifPresentOrElse(diagnostics::add, () -> reportSyntax(failure, place));
        } catch (ReaderException failure) {
            diagnostics.error(
                    locate(file, place, failure.getCodePoint()),
                    String.format(Locale.ROOT, "YAML does not allow the character U+%04X", failure.getCodePoint()),
                    "remove it, and save the file as UTF-8");
        } catch (NumberFormatException badEscape) {
            // The parser lets this one out without a position.
            diagnostics.error(
                    composer.lastPlace(),
                    "this is not valid YAML: the next text in double quotes has an escape that is no character",
                    "write a backslash as \\\\, or use single quotes");
        } catch (YamlEngineException | IOException failure) {
            if (failure.getCause() instanceof CharacterCodingException) {
                reportEncoding(file, place);
            } else {
                diagnostics.error(place, "this file cannot be read: " + failure, "check that it is readable YAML 1.2");
            }
        }
        return Optional.empty();
    }

    private static Optional<Diagnostic> mergeConflictIn(Path file, Place place) {
        String text = textOf(file);
        return CONFLICT.matcher(text)
                .results()
                .findFirst()
                .map(marker -> Diagnostic.error(
                        place.at((int) text.substring(0, marker.end()).lines().count(), 1),
                        "this file has a merge conflict",
                        "keep one side of it, and remove the lines of '<', '=' and '>'"));
    }

    private void reportEncoding(Path file, Place place) {
        try {
            diagnostics.add(Encodings.malformed(file, place, StandardCharsets.UTF_8));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private Node parse(Path file, Place place, Composer composer) throws IOException {
        long size = files.size(file);
        Limits.checkFileSize(size, place);
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setBufferSize((int) Math.min(size + 16, LARGEST_BUFFER))
                .build();
        try (InputStream stream = files.open(file)) {
            return composer.compose(new Parse(settings).parseInputStream(stream));
        }
    }

    private boolean hasKnownFormat(Mapping top) {
        Node format = top.get(FORMAT);
        if (format.isNull() || (format instanceof Scalar scalar && scalar.text().equals("1"))) {
            return true;
        }
        diagnostics.error(
                format.place(),
                "this file's format is " + format.describe() + ", and this Scenewire reads format 1",
                "upgrade Scenewire, or write 'format: 1'");
        return false;
    }

    private void reportSyntax(MarkedYamlEngineException failure, Place file) {
        Place place = failure.getProblemMark()
                .map(mark -> Composer.placeOf(file, mark))
                .orElse(file);
        String context = failure.getContextMark()
                .filter(mark -> StringUtils.isNotEmpty(failure.getContext()))
                .map(mark -> " (" + failure.getContext() + " from line " + (mark.getLine() + 1) + ")")
                .orElse("");
        String fix = failure.getProblem().contains("TAB")
                ? "indent with spaces, not tabs"
                : "check the indentation, brackets, quotes and the plain space after each ':';"
                        + " quote text that holds ': ', ' #' or a leading symbol";
        diagnostics.error(place, "this is not valid YAML: " + failure.getProblem() + context, fix);
    }

    /** The parser checks characters ahead of its position, so it has no line for a forbidden one. */
    private static Place locate(Path file, Place place, int codePoint) {
        return Encodings.placeOfFirst(codePoint, textOf(file), place);
    }

    /** Only to explain an error, so a file that fails a second time is taken as empty. */
    private static String textOf(Path file) {
        try (InputStream stream = Files.newInputStream(file);
                Reader reader = new YamlUnicodeReader(stream)) {
            return IOUtils.toString(reader);
        } catch (IOException unreadable) {
            return "";
        }
    }
}
