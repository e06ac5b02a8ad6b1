package dev.scenewire.configure.internal.session;

import dev.scenewire.configure.internal.Refusal;
import dev.scenewire.generator.Project;
import dev.scenewire.weaver.Folders;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/** The window's only way to the project's files, which it names as diagnostics do. */
record Disk(Project project) {
    private static final Pattern EDITABLE = Pattern.compile("(?s).*\\.(yaml|yml|json)");
    private static final String NAME = "[\\p{L}\\p{Nd}](?:[\\p{L}\\p{M}\\p{Nd} _.-]{0,98}[\\p{L}\\p{M}\\p{Nd}])?";
    private static final Pattern NEW_FILE = Pattern.compile("src/main/scenewire(?:/" + NAME + "){1,8}");

    Path pathOf(String file) {
        return project.folder().resolve(file).normalize();
    }

    Optional<Content> read(String file) throws IOException {
        Path path = realPathOf(file);
        if (!Files.isRegularFile(path)) {
            return Optional.empty();
        }
        Content.checkSize(Files.size(path));
        return Optional.of(new Content(Files.readAllBytes(path)));
    }

    void checkNew(String file) throws IOException {
        if (!NEW_FILE.matcher(file).matches()) {
            throw new Refusal("a name starts with a letter or digit, and goes on with those, spaces, '_', '-' and '.'");
        } else if (Files.exists(realPathOf(file), LinkOption.NOFOLLOW_LINKS)) {
            throw new Refusal("it is there already");
        }
    }

    /** Writes every file aside first, so that a full disk changes none. Each is then replaced in one step. */
    void write(Map<String, Draft> drafts, Runnable lastCheck) throws IOException {
        Map<Path, Path> staged = new LinkedHashMap<>();
        try {
            for (Map.Entry<String, Draft> draft : drafts.entrySet()) {
                Path target = realPathOf(draft.getKey());
                // Renaming would get past this, and version control often means it.
                if (Files.exists(target) && !Files.isWritable(target)) {
                    throw new Refusal(draft.getKey() + " is read-only; check it out or make it writable");
                }
                if (staged.containsValue(target)) {
                    throw new Refusal(
                            draft.getKey() + " and another edited file are one, through a link; undo the edits to one");
                }
                Path aside = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
                staged.put(aside, target);
                stage(aside, target, draft.getValue().edited());
            }
            lastCheck.run();
            for (Map.Entry<Path, Path> move : staged.entrySet()) {
                Folders.moveOver(move.getKey(), move.getValue());
            }
        } finally {
            for (Path aside : staged.keySet()) {
                Files.deleteIfExists(aside);
            }
        }
    }

    private static void stage(Path aside, Path target, Content content) throws IOException {
        Files.createDirectories(aside.getParent());
        try (FileChannel channel = FileChannel.open(aside, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
            if (old != null && Files.exists(target)) {
                Files.setPosixFilePermissions(aside, old.readAttributes().permissions());
            }
            for (ByteBuffer rest = ByteBuffer.wrap(content.bytes()); rest.hasRemaining(); ) {
                channel.write(rest);
            }
            channel.force(true);
        }
    }

    /** Past any links, so that a link stays one and none leads out of the project. */
    private Path realPathOf(String file) throws IOException {
        Path real = followLinks(pathOf(file));
        if (!real.startsWith(followLinks(project.folder()))
                && !real.startsWith(followLinks(project.scenewireFolder()))) {
            throw new Refusal("it lies outside the project");
        } else if (!EDITABLE.matcher(real.toString()).matches()) {
            throw new Refusal("it is neither YAML nor JSON");
        }
        return real;
    }

    private static Path followLinks(Path path) throws IOException {
        Path parent = path.getParent();
        return Files.exists(path) || parent == null
                ? path.toRealPath()
                : followLinks(parent).resolve(path.getFileName());
    }
}
