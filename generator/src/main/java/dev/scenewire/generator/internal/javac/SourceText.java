package dev.scenewire.generator.internal.javac;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.internal.Encodings;
import dev.scenewire.weaver.Folders;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.tools.SimpleJavaFileObject;
import org.apache.commons.lang3.Strings;

/** A Java file, read once so that the index and the compiler see the same text. */
public final class SourceText extends SimpleJavaFileObject {
    private final Path file;
    private final Place place;
    private final String text;

    private SourceText(Path file, Place place, String text) {
        super(file.toUri(), Kind.SOURCE);
        this.file = file;
        this.place = place;
        this.text = text;
    }

    /** The sources below some folders. Hidden files are left out, as is a module declaration, which declares no type. */
    public static List<SourceText> readAll(
            Path project, List<Path> folders, Charset charset, Consumer<Diagnostic> report) throws IOException {
        List<SourceText> sources = new ArrayList<>();
        for (Path folder : folders) {
            for (Path file : Folders.files(folder, ".java")) {
                if (!file.endsWith("module-info.java")
                        && !file.getFileName().toString().startsWith(".")) {
                    Place place = Place.of(project, file);
                    String text = read(file, place, charset, report);
                    sources.add(new SourceText(file, place, Strings.CS.removeStart(text, "\uFEFF")));
                }
            }
        }
        return sources;
    }

    /** Text that stands for a file, whatever that holds on disk. */
    public static SourceText of(Path project, Path file, String text) {
        return new SourceText(file, Place.of(project, file), text);
    }

    private static String read(Path file, Place place, Charset charset, Consumer<Diagnostic> report)
            throws IOException {
        try {
            return Files.readString(file, charset);
        } catch (CharacterCodingException malformed) {
            report.accept(Encodings.malformed(file, place, charset));
            // Its declarations still count, so that scenes which use them get no errors of their own.
            return new String(Files.readAllBytes(file), charset);
        }
    }

    public Place place() {
        return place;
    }

    public String fileName() {
        return file.getFileName().toString();
    }

    public String text() {
        return text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return file.endsWith(simpleName + kind.extension);
    }
}
