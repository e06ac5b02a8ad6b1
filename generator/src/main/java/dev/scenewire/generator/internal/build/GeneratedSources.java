package dev.scenewire.generator.internal.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.Project;
import dev.scenewire.generator.internal.javac.SourceText;
import dev.scenewire.generator.internal.pass.JavaFiles;
import dev.scenewire.weaver.Folders;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;

/** The folder of generated Java. Only files with the generator's header are its to delete. */
record GeneratedSources(Project project) {
    private static final String HEADER = "// " + JavaFiles.HEADER;

    /** Makes the folder hold these files, by relative path, and returns whether that changed anything. */
    boolean replaceWith(Map<String, String> files) throws IOException {
        boolean changed = false;
        for (String file : ownFiles()) {
            if (!files.containsKey(file)) {
                Files.delete(folder().resolve(file));
                changed = true;
            }
        }
        for (Map.Entry<String, String> file : files.entrySet()) {
            changed |= Folders.writeIfChanged(
                    folder().resolve(file.getKey()), file.getValue().getBytes(UTF_8));
        }
        return changed;
    }

    boolean createIfEmpty(Map<String, String> files) throws IOException {
        return ownFiles().isEmpty() && replaceWith(files);
    }

    /** What there is to compile once the folder holds these files: they, and any that others have put there. */
    List<SourceText> sourcesWith(Map<String, String> files, Consumer<Diagnostic> report) throws IOException {
        List<SourceText> sources = new ArrayList<>();
        files.forEach((file, text) -> sources.add(SourceText.of(project.folder(), folder().resolve(file), text)));
        Set<Place> taken = sources.stream().map(SourceText::place).collect(Collectors.toSet());
        SourceText.readAll(project.folder(), List.of(folder()), UTF_8, report).stream()
                .filter(source -> !source.text().startsWith(HEADER) && !taken.contains(source.place()))
                .forEach(sources::add);
        return sources;
    }

    /** Whether each file has a class that is at least as new. */
    boolean areCompiled() throws IOException {
        for (String file : ownFiles()) {
            Path compiled = project.classes().resolve(file.replaceFirst("java$", "class"));
            if (!Files.exists(compiled) || PathUtils.isNewer(folder().resolve(file), compiled)) {
                return false;
            }
        }
        return true;
    }

    /** Their relative paths. */
    List<String> ownFiles() throws IOException {
        List<String> own = new ArrayList<>();
        byte[] header = HEADER.getBytes(UTF_8);
        for (Path file : Folders.files(folder(), ".java")) {
            try (InputStream stream = Files.newInputStream(file)) {
                if (Arrays.equals(stream.readNBytes(header.length), header)) {
                    own.add(Folders.relativeName(folder(), file));
                }
            }
        }
        return own;
    }

    private Path folder() {
        return project.generatedSources();
    }
}
