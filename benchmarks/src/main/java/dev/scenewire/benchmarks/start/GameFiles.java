package dev.scenewire.benchmarks.start;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** Writes a project's files, and those that are the same in every edition. */
final class GameFiles {
    /** The file that lists the sources for javac. */
    static final String SOURCE_LIST = "sources.txt";

    private final Path project;
    private final List<String> sources = new ArrayList<>();

    GameFiles(Path project) {
        this.project = project;
    }

    void write(String path, CharSequence text) throws IOException {
        Path file = project.resolve(path);
        PathUtils.createParentDirectories(file);
        Files.writeString(file, text);
    }

    void writeClass(String name, String code) throws IOException {
        String path = "src/main/java/game/" + name + ".java";
        sources.add(path);
        write(path, "package game;\n\n" + code);
    }

    /** {@code header} opens the class. */
    void writeTally(String header) throws IOException {
        writeClass(Part.TALLY, header + """
                    private long sum;

                    public void add(long amount) {
                        sum = 31 * sum + amount;
                    }

                    public long charge() {
                        return 1;
                    }

                    public long sum() {
                        return sum;
                    }
                }
                """);
    }

    /**
     * The program prints the time at which it had started, and its checksum after a few ticks.
     *
     * @param start statements that make, wire and start every component, and declare {@code tally}
     * @param tick a statement that updates them by {@code dt}
     */
    void writeMain(String start, String tick) throws IOException {
        writeClass("Main", """
                public class Main {
                    public static void main(String[] arguments) {
                        %s
                        long started = System.currentTimeMillis();
                        float dt = 0.25f;
                        for (int i = 0; i < 8; i++) {
                            %s
                        }
                        System.out.println(started + " " + tally.sum());
                    }
                }
                """.formatted(start, tick));
    }

    void finish() throws IOException {
        writeClass("Team", "public enum Team { RED, BLUE, WILD }\n");
        write(SOURCE_LIST, String.join("\n", sources));
    }
}
