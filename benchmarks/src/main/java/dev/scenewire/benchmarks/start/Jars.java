package dev.scenewire.benchmarks.start;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Picks a contender's own jars from the class path of the benchmarks, which has those of all. */
final class Jars {
    private Jars() {}

    static List<Path> named(String... artifacts) {
        Pattern jar = Pattern.compile("(" + String.join("|", artifacts) + ")-[0-9].*\\.jar");
        return Stream.of(StringUtils.split(System.getProperty("java.class.path"), File.pathSeparator))
                .map(File::new)
                .filter(entry -> jar.matcher(entry.getName()).matches())
                .map(entry -> entry.toPath().toAbsolutePath())
                .toList();
    }

    static String path(List<Path> entries) {
        return entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }
}
