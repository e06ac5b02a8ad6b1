package com.example.skirmish.lwjgl3;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.example.skirmish.Options;
import com.example.skirmish.view.SkirmishGame;
import dev.scenewire.SaveException;
import dev.scenewire.net.ReplayException;
import java.io.UncheckedIOException;

/** Hosts, joins or watches a game, and opens a window on it. */
public final class Lwjgl3Launcher {
    private Lwjgl3Launcher() {}

    public static void main(String[] arguments) {
        SkirmishGame game;
        try {
            game = new SkirmishGame(new Options(arguments).play());
        } catch (IllegalArgumentException | UncheckedIOException | SaveException | ReplayException mistake) {
            System.err.println(mistake.getMessage() + "\n" + Options.USAGE);
            System.exit(2);
            return;
        }
        // macOS needs this, or else -XstartOnFirstThread.
        Lwjgl3ApplicationConfiguration.useGlfwAsync();
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setTitle("Skirmish");
        window.setWindowedMode(SkirmishGame.WIDTH, SkirmishGame.HEIGHT);
        // The last number asks for antialiasing.
        window.setBackBufferConfig(8, 8, 8, 8, 0, 0, 4);
        window.setForegroundFPS(Math.max(60, Lwjgl3ApplicationConfiguration.getDisplayMode().refreshRate));
        window.disableAudio(true);
        new Lwjgl3Application(game, window);
    }
}
