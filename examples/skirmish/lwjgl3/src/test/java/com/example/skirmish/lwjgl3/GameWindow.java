package com.example.skirmish.lwjgl3;

import static com.example.skirmish.view.SkirmishGame.HEIGHT;
import static com.example.skirmish.view.SkirmishGame.WIDTH;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Predicate;
import javax.imageio.ImageIO;

/** The game on an X server of its own, so that each player has a keyboard and a mouse. */
final class GameWindow implements AutoCloseable {
    /** What players do. A busy machine can miss the moment that a test waits for, so a script can be repeated. */
    interface Script {
        void play() throws Exception;
    }

    private final Path folder;
    private final Process screen;
    private final String display;
    private final Program game;
    private String id = "";
    private int screenshots;

    GameWindow(Path folder, String options) throws IOException {
        this.folder = Files.createDirectories(folder);
        Path errors = folder.resolve("Xvfb.log");
        // Without -noreset it would start afresh, and refuse connections, each time that its last client left.
        String command = "Xvfb -displayfd 1 -screen 0 " + WIDTH + "x" + HEIGHT + "x24 -noreset -r -nolisten tcp";
        screen = new ProcessBuilder(command.split(" "))
                .redirectError(errors.toFile())
                .start();
        String number = screen.inputReader().readLine();
        assertThat(number).as(Files.readString(errors)).isNotNull();
        display = ":" + number;
        game = new Program(folder, display, Lwjgl3Launcher.class, options);
    }

    /** Waits for a window with this word in its title. With no window manager, nothing else gives it the keyboard. */
    void focus(String word) throws Exception {
        game.await("a window with " + word, () -> {
            id = xdotool("search --name " + word);
            return id.matches("\\d+");
        });
        send("windowmove " + id + " 0 0 windowfocus --sync " + id);
    }

    /** Runs xdotool's commands, such as {@code keydown w}. */
    void send(String commands) throws Exception {
        assertThat(xdotool(commands)).isEmpty();
    }

    /** Points the mouse at a place in the arena. */
    void aimAt(int x, int y) throws Exception {
        send("mousemove " + x + " " + (HEIGHT - y));
    }

    String title() throws Exception {
        return xdotool("getwindowname " + id);
    }

    /** Repeats a script until the title has a match. */
    void awaitTitle(String pattern, Script script) throws Exception {
        game.await("a title with " + pattern, () -> {
            script.play();
            return title().matches(".*" + pattern + ".*");
        });
    }

    /** Repeats a script until a screenshot at its end shows what is wanted, and keeps the last. */
    void awaitPicture(String caption, Script script, Predicate<Picture> wanted) throws Exception {
        Path kept = Program.OUTPUT.resolve(caption + "-" + folder.getFileName() + ".png");
        game.await("the picture " + kept, () -> {
            script.play();
            return wanted.test(new Picture(screenshot(kept)));
        });
    }

    String log() throws IOException {
        return game.log();
    }

    @Override
    public void close() throws InterruptedException {
        game.close();
        // Asked to stop, the X server removes its socket and its lock.
        screen.destroy();
        screen.waitFor();
    }

    private BufferedImage screenshot(Path kept) throws Exception {
        String file = "skirmish-" + ++screenshots + ".png";
        send("key F12");
        game.await(file, () -> log().contains("Saved " + file));
        Files.copy(folder.resolve(file), kept, StandardCopyOption.REPLACE_EXISTING);
        return ImageIO.read(kept.toFile());
    }

    private String xdotool(String commands) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder("xdotool").redirectErrorStream(true);
        builder.command().addAll(List.of(commands.split(" ")));
        builder.environment().put("DISPLAY", display);
        Process tool = builder.start();
        String output = new String(tool.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        tool.waitFor();
        return output.strip();
    }
}
