package dev.scenewire.generator.internal.launch;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** One run of a game, with the temporary files that it needs. Any thread may close it. */
public final class GameLaunch implements AutoCloseable {
    private static final long NOTICE_SECONDS = 3;

    private final boolean hasSigterm;
    private @Nullable Path folder;
    private @Nullable FileChannel keepRunning;
    private @Nullable Process game;
    private boolean closed;

    public GameLaunch(boolean hasSigterm) {
        this.hasSigterm = hasSigterm;
    }

    /** The game shares this process's console. */
    public synchronized Process start(
            List<Path> classPath, List<String> jvmOptions, String mainClass, List<String> arguments)
            throws IOException {
        if (closed) {
            throw new IOException("The game was stopped before it started");
        }
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(jvmOptions);
        if (!hasSigterm) {
            command.add(stopAgentOption());
        }
        command.addAll(List.of("-cp", classPathOption(classPath), mainClass));
        command.addAll(arguments);
        game = new ProcessBuilder(command).inheritIO().start();
        return game;
    }

    /** Asks a game that still runs to stop, and waits for that. Only the game knows how long its drain and save take. */
    @Override
    public synchronized void close() {
        closed = true;
        IOUtils.closeQuietly(keepRunning);
        if (game != null) {
            if (hasSigterm) {
                game.destroy();
            }
            awaitExit(game);
        }
        if (folder != null) {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }

    private static void awaitExit(Process game) {
        if (game.onExit()
                .completeOnTimeout(game, NOTICE_SECONDS, TimeUnit.SECONDS)
                .join()
                .isAlive()) {
            System.err.println(
                    "Waiting for the game to finish and save. To end it at once, kill process " + game.pid() + ".");
            game.onExit().join();
        }
    }

    /** The option cannot escape its separator, but a manifest lists the same entries as URLs. */
    private String classPathOption(List<Path> classPath) throws IOException {
        if (classPath.stream().noneMatch(entry -> entry.toString().contains(File.pathSeparator))) {
            return classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        }
        String urls =
                classPath.stream().map(entry -> entry.toUri().toASCIIString()).collect(Collectors.joining(" "));
        Path jar = temporary("class-path.jar", File.pathSeparator);
        newJar(jar, "Class-Path", urls).close();
        return jar.toString();
    }

    private String stopAgentOption() throws IOException {
        Path jar = temporary("stop-agent.jar", "=");
        String classFile = StopAgent.class.getName().replace('.', '/') + ".class";
        try (JarOutputStream out = newJar(jar, "Premain-Class", StopAgent.class.getName())) {
            out.putNextEntry(new JarEntry(classFile));
            out.write(IOUtils.resourceToByteArray(classFile, StopAgent.class.getClassLoader()));
        }
        Path lockFile = jar.resolveSibling("keep-running.lock");
        keepRunning = FileChannel.open(lockFile, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        keepRunning.lock();
        return "-javaagent:" + jar + "=" + lockFile.toUri().toASCIIString();
    }

    /** A place for a file that is named in an option which {@code separator} would cut short. */
    private Path temporary(String name, String separator) throws IOException {
        if (folder == null) {
            folder = Files.createTempDirectory("scenewire-run");
        }
        if (folder.toString().contains(separator)) {
            throw new IOException("Java cannot start the game from " + folder + ", whose path has a '" + separator
                    + "'. Point the property java.io.tmpdir at a folder without one.");
        }
        return folder.resolve(name);
    }

    private static JarOutputStream newJar(Path jar, String attribute, String value) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue(attribute, value);
        return new JarOutputStream(Files.newOutputStream(jar), manifest);
    }
}
