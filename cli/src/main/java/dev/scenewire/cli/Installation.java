package dev.scenewire.cli;

import dev.scenewire.weaver.Folders;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** The jars that come with the command for games to use. The launcher says where they are. */
final class Installation {
    private Installation() {}

    static List<Path> jars(String folder) {
        String home = Objects.requireNonNull(System.getProperty("scenewire.home"), "start this through ./scenewire");
        return jarsIn(Path.of(home, folder));
    }

    /** The launcher makes a link, in a folder of its own, where the installation's path cannot be on a class path. */
    static void deleteLinkOnExit() {
        String link = System.getProperty("scenewire.link");
        if (link != null) {
            // Files are deleted in the reverse of this order.
            new File(link).getParentFile().deleteOnExit();
            new File(link).deleteOnExit();
        }
    }

    static List<Path> jarsIn(Path folder) {
        try {
            return Folders.files(folder, ".jar");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
