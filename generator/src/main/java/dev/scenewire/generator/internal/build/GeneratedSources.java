package dev.scenewire.generator.internal.build;

import dev.scenewire.generator.internal.pass.JavaFiles;
import dev.scenewire.weaver.Folders;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The folder of generated Java. Only files with the generator's header are its to delete. */
record GeneratedSources(Path folder) {
    private static final byte[] HEADER = ("// " + JavaFiles.HEADER).getBytes(StandardCharsets.UTF_8);

    /** Makes the folder hold these files, by relative path, and returns whether that changed anything. */
    boolean replaceWith(Map<String, String> files) throws IOException {
        boolean changed = false;
        for (Path file : ownFiles()) {
            if (!files.containsKey(Folders.relativeName(folder, file))) {
                Files.delete(file);
                changed = true;
            }
        }
        for (Map.Entry<String, String> file : files.entrySet()) {
            changed |= Folders.writeIfChanged(
                    folder.resolve(file.getKey()), file.getValue().getBytes(StandardCharsets.UTF_8));
        }
        return changed;
    }

    boolean createIfEmpty(Map<String, String> files) throws IOException {
        return ownFiles().isEmpty() && replaceWith(files);
    }

    /** Whether each file has a class that is at least as new. */
    boolean areCompiledInto(Path classes) throws IOException {
        for (Path source : ownFiles()) {
            Path compiled = classes.resolve(Folders.relativeName(folder, source).replaceFirst("java$", "class"));
            if (!Files.exists(compiled)
                    || Files.getLastModifiedTime(compiled).compareTo(Files.getLastModifiedTime(source)) < 0) {
                return false;
            }
        }
        return true;
    }

    private List<Path> ownFiles() throws IOException {
        List<Path> own = new ArrayList<>();
        for (Path file : Folders.files(folder, ".java")) {
            try (InputStream stream = Files.newInputStream(file)) {
                if (Arrays.equals(stream.readNBytes(HEADER.length), HEADER)) {
                    own.add(file);
                }
            }
        }
        return own;
    }
}
