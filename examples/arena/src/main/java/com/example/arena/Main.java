package com.example.arena;

import dev.scenewire.FixedRateLoop;
import dev.scenewire.SaveException;
import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.netty.NettyTransport;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Plays one match: alone, as a server, or as a client that brings a bot. */
public final class Main {
    private static final String USAGE = """
            usage: (nothing)                play alone, in real time
                   --fast                   play alone, as quickly as it computes
                   save FILE SECONDS        play that much of a match at once, and save it
                   continue FILE            play the rest of a saved match, in real time
                   host ADDRESS [PLAYERS]   serve at tcp://:7777 or ws://:7777, and start when that many have joined
                   join ADDRESS NAME        bring a bot to that match
            Start any of these with --language es to play in Spanish.""";

    private final String language;

    private Main(String language) {
        this.language = language;
    }

    public static void main(String[] arguments) {
        List<String> words = List.of(arguments);
        try {
            if (words.size() > 1 && words.get(0).equals("--language")) {
                new Main(words.get(1)).play(words.subList(2, words.size()));
            } else {
                new Main(Language.EN.key()).play(words);
            }
        } catch (UncheckedIOException | SaveException failure) {
            System.err.println(failure.getMessage());
            System.exit(1);
        } catch (IllegalArgumentException mistake) {
            System.err.println(mistake.getMessage() + "\n" + USAGE);
            System.exit(2);
        }
    }

    private void play(List<String> words) {
        if (words.isEmpty()) {
            FixedRateLoop.run(translated(ArenaRoot.load()).world());
        } else if (words.equals(List.of("--fast"))) {
            playFast(translated(ArenaRoot.load()).world());
        } else if (words.get(0).equals("save") && words.size() == 3) {
            save(Path.of(words.get(1)), Float.parseFloat(words.get(2)));
        } else if (words.get(0).equals("continue") && words.size() == 2) {
            WorldSettings saved = WorldSettings.defaults().withRestore(Path.of(words.get(1)));
            FixedRateLoop.run(translated(ArenaRoot.load(saved)).world());
        } else if (words.get(0).equals("host") && (words.size() == 2 || words.size() == 3)) {
            host(words.get(1), words.size() == 3 ? Integer.parseInt(words.get(2)) : 1);
        } else if (words.get(0).equals("join") && words.size() == 3) {
            join(words.get(1), words.get(2));
        } else {
            throw new IllegalArgumentException("There is no such command.");
        }
    }

    private ArenaRoot translated(ArenaRoot arena) {
        arena.translations().setLanguage(language);
        return arena;
    }

    private static void playFast(World world) {
        while (!world.isClosed()) {
            world.tick(1 / 60f);
        }
    }

    private void save(Path file, float seconds) {
        World world = translated(ArenaRoot.load()).world();
        while (!world.isClosed() && world.time() < seconds) {
            world.tick(1 / 60f);
        }
        if (world.isClosed()) {
            throw new IllegalArgumentException("The match was over by then, so there is nothing to save.");
        }
        CompletableFuture<Void> saved = world.save(file).toCompletableFuture();
        // This waits for the file. A failure is in the log by then.
        world.close();
        if (saved.isCompletedExceptionally()) {
            System.exit(1);
        }
    }

    private void host(String address, int players) {
        ArenaRoot arena = translated(ArenaRoot.host(NettyTransport.of(address)));
        arena.instance().waitFor(players);
        arena.instance()
                .logInfo("Waiting for " + players + " at "
                        + arena.world().network().address());
        FixedRateLoop.run(arena.world());
    }

    private void join(String address, String name) {
        ArenaRoot arena = translated(ArenaRoot.join(
                NettyTransport.of(address), NetworkSettings.defaults().withPlayerName(name)));
        FixedRateLoop.run(arena.world());
        if (!arena.instance().isOver()) {
            System.exit(1);
        }
    }
}
