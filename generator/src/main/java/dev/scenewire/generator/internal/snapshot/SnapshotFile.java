package dev.scenewire.generator.internal.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.Project;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.weaver.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;

/** A snapshot on disk: a line with the format and a checksum, then JSON. */
public final class SnapshotFile {
    private static final String FORMAT = "scenewire snapshot 1";
    private static final Gson JSON = new GsonBuilder().disableHtmlEscaping().create();

    private final Path file;
    private final Place place;
    private Snapshot known = Snapshot.NONE;
    private byte[] knownBytes = bytesOf(known);

    public SnapshotFile(Project project) {
        file = project.stateFolder().resolve("snapshot");
        place = Place.of(project.folder(), file);
    }

    /** A snapshot that cannot be used costs only the history in it, so that is a warning. */
    public Snapshot read(Diagnostics diagnostics) throws IOException {
        if (!Files.exists(file)) {
            return Snapshot.NONE;
        }
        byte[] bytes = Files.readAllBytes(file);
        if (!Arrays.equals(bytes, knownBytes)) {
            String[] parts = new String(bytes, UTF_8).split("\n", 2);
            if (parts.length < 2 || !parts[0].equals(headerOf(parts[1]))) {
                diagnostics.warning(
                        place,
                        "this snapshot is damaged, or from a newer Scenewire, so it is not used",
                        "nothing of yours is in it alone; the next clean build replaces it");
                return Snapshot.NONE;
            }
            known = JSON.fromJson(parts[1], Snapshot.class);
            knownBytes = bytes;
        }
        return known;
    }

    public void write(Snapshot snapshot) throws IOException {
        if (!snapshot.equals(known)) {
            knownBytes = bytesOf(snapshot);
            known = snapshot;
        }
        Folders.writeIfChanged(file, knownBytes);
    }

    private static byte[] bytesOf(Snapshot snapshot) {
        String json = JSON.toJson(snapshot) + "\n";
        return (headerOf(json) + "\n" + json).getBytes(UTF_8);
    }

    private static String headerOf(String json) {
        CRC32 checksum = new CRC32();
        checksum.update(json.getBytes(UTF_8));
        return FORMAT + " " + Long.toHexString(checksum.getValue());
    }
}
