package dev.scenewire.generator.internal.yaml;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.internal.Encodings;
import dev.scenewire.generator.internal.InvisibleCharacters;
import dev.scenewire.generator.internal.Limits;
import dev.scenewire.generator.module.ProjectFiles;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.yaml.Mapping;
import dev.scenewire.generator.yaml.Node;
import dev.scenewire.generator.yaml.Scalar;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

    private static final Pattern CONFLICT = Pattern.compile("^(<{7}|={7}|>{7})");
    private static final Pattern INVISIBLE = Pattern.compile(InvisibleCharacters.ANY);

    /** In an indent, after one of YAML's marks, or before a comment. */
    private static final Pattern MISPLACED = Pattern.compile(
            "%1$s(?<=(?:^ {0,1024}|[-:,\\[\\]{}] ?)%1$s)|%1$s(?= ?#)".formatted(InvisibleCharacters.ANY));

    private record Found(Place place, String text) {}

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
        return readNode(file, place).flatMap(this::asTop);
    }

    /** A file's top node as its top mapping, or nothing after a reported error. An empty file has an empty one. */
    public Optional<Mapping> asTop(Node top) {
        Mapping mapping = top.asMapping("this file", diagnostics);
        boolean usable = (top instanceof Mapping || top.isNull()) && hasKnownFormat(mapping);
        return usable ? Optional.of(mapping) : Optional.empty();
    }

    /** The file's top node, which is a null one for an empty file; nothing after a reported error. */
    public Optional<Node> readNode(Path file, Place place) {
        Composer composer = new Composer(place, diagnostics);
        try {
            return parse(file, place, composer);
        } catch (MarkedYamlEngineException failure) {
            find(file, place, CONFLICT)
                    .ifPresentOrElse(
                            marker -> diagnostics.error(
                                    marker.place,
                                    "this file has a merge conflict",
                                    "keep one side of it, and remove the lines of '<', '=' and '>'"),
                            () -> reportSyntax(failure, file, place));
        } catch (ReaderException failure) {
            // The parser checks characters ahead of its position, so it has no line for a forbidden one.
            Pattern character = Pattern.compile(Character.toString(failure.getCodePoint()), Pattern.LITERAL);
            diagnostics.error(
                    find(file, place, character).map(Found::place).orElse(place),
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

    private void reportEncoding(Path file, Place place) {
        try {
            diagnostics.add(Encodings.malformed(file, place, StandardCharsets.UTF_8));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private Optional<Node> parse(Path file, Place place, Composer composer) throws IOException {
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

    private void reportSyntax(MarkedYamlEngineException failure, Path file, Place whole) {
        Place place = failure.getProblemMark()
                .map(mark -> Composer.placeOf(whole, mark))
                .orElse(whole);
        String context = failure.getContextMark()
                .filter(mark -> StringUtils.isNotEmpty(failure.getContext()))
                .map(mark -> " (" + failure.getContext() + " from line " + (mark.getLine() + 1) + ")")
                .orElse("");
        String fix = failure.getProblem().contains("TAB")
                ? "indent with spaces, not tabs"
                : "check the indentation, brackets, quotes and the plain space after each ':';"
                        + " quote text that holds ': ', ' #' or a leading symbol";
        diagnostics.error(
                place, "this is not valid YAML: " + failure.getProblem() + context + invisibleCause(file, place), fix);
    }

    /** A character that cannot be seen is the likely cause if it stands where YAML needs a space, or on the error's line. */
    private String invisibleCause(Path file, Place error) {
        return find(
                        file,
                        error,
                        MISPLACED,
                        (line, number) -> number <= error.line() && !StringUtils.isAsciiPrintable(line))
                .or(() -> find(file, error, INVISIBLE, (line, number) -> number == error.line()))
                .map(found ->
                        "; line " + found.place.line() + " has '" + found.text + "' in column " + found.place.column())
                .orElse("");
    }

    private Optional<Found> find(Path file, Place place, Pattern pattern) {
        return find(file, place, pattern, (line, number) -> true);
    }

    /**
     * The first match in the wanted lines. It reads one line at a time, as the file may be too large to hold. It serves only
     * to explain an error, so a file that fails a second time has no match.
     */
    private Optional<Found> find(Path file, Place place, Pattern pattern, BiPredicate<String, Integer> wanted) {
        try (InputStream stream = files.open(file);
                BufferedReader reader = new BufferedReader(new YamlUnicodeReader(stream))) {
            String line = reader.readLine();
            for (int number = 1; line != null; number++, line = reader.readLine()) {
                Matcher match = pattern.matcher(line);
                if (wanted.test(line, number) && match.find()) {
                    return Optional.of(new Found(place.at(number, match.start() + 1), match.group()));
                }
            }
            return Optional.empty();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }
}
