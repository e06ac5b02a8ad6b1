package dev.scenewire.diagnostic;

import java.nio.file.Path;
import java.util.Comparator;

/**
 * Where a problem is.
 *
 * @param file the path as users see it, relative to the project where it lies inside it
 * @param line from 1; 0 where the problem is with the whole file
 * @param column from 1; 0 where it is unknown
 */
public record Place(String file, int line, int column) implements Comparable<Place> {
    private static final Comparator<Place> ORDER =
            Comparator.comparing(Place::file).thenComparingInt(Place::line).thenComparingInt(Place::column);

    /** A whole file. */
    public static Place of(String file) {
        return new Place(file, 0, 0);
    }

    /** A whole file, named from the project's folder with forward slashes on every system. */
    public static Place of(Path project, Path file) {
        Path shown = file.startsWith(project) && !file.equals(project) ? project.relativize(file) : file;
        return of(shown.toString().replace(file.getFileSystem().getSeparator(), "/"));
    }

    /** A position in the same file. */
    public Place at(int line, int column) {
        return new Place(file, line, column);
    }

    @Override
    public int compareTo(Place other) {
        return ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return file + (line > 0 ? ":" + line : "") + (column > 0 ? ":" + column : "");
    }
}
