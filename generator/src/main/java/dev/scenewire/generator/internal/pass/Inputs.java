package dev.scenewire.generator.internal.pass;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.generator.Project;
import dev.scenewire.generator.internal.index.SourceFile;
import dev.scenewire.generator.internal.index.SourceParser;
import dev.scenewire.generator.internal.javac.SourceText;
import dev.scenewire.generator.internal.library.Libraries;
import dev.scenewire.generator.internal.shake.Usage;
import dev.scenewire.generator.module.ProjectFiles;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The sources and libraries as one verb finds them. Each is read once, so that all of its passes agree. */
public final class Inputs implements Closeable {
    private final Project project;
    private final ProjectFiles projectFiles;
    private final SourceParser parser;
    private final SourceParser testParser;
    private final List<SourceText> texts;
    private final List<SourceFile> files;
    private final List<SourceText> tests;
    private final Libraries libraries;

    public Inputs(
            Project project,
            ProjectFiles projectFiles,
            SourceParser parser,
            SourceParser testParser,
            Consumer<Diagnostic> report)
            throws IOException {
        this.project = project;
        this.projectFiles = projectFiles;
        this.parser = parser;
        this.testParser = testParser;
        texts = SourceText.readAll(project.folder(), project.sourceFolders(), project.encoding(), report);
        files = parser.parse(texts);
        // The tests' mistakes are for whoever compiles them.
        tests = SourceText.readAll(project.folder(), project.testFolders(), project.encoding(), malformed -> {});
        libraries = new Libraries(project);
    }

    ProjectFiles projectFiles() {
        return projectFiles;
    }

    public List<SourceText> texts() {
        return texts;
    }

    public List<SourceFile> files() {
        return files;
    }

    public Libraries libraries() {
        return libraries;
    }

    /** Identifies the sources that people write, tests included. */
    public String digest() {
        return Usage.digestOf(Stream.concat(texts.stream(), tests.stream())
                .filter(source -> isHandWritten(source.place().file()))
                .toList());
    }

    List<SourceFile> parseEarlier(List<SourceText> earlier) throws IOException {
        return parser.parseEarlier(earlier);
    }

    /** What those sources use, with {@code main} standing for all but the tests. */
    Usage usage(List<SourceFile> main) throws IOException {
        return Usage.of(Stream.concat(main.stream(), testParser.parse(tests).stream())
                .filter(file -> isHandWritten(file.path()))
                .toList());
    }

    @Override
    public void close() throws IOException {
        libraries.close();
    }

    private boolean isHandWritten(String path) {
        return !project.folder().resolve(path).startsWith(project.buildFolder());
    }
}
