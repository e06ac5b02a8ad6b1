package com.example.skirmish;

import com.example.skirmish.rules.Admission;
import com.example.skirmish.rules.Match;
import com.example.skirmish.rules.SkirmishRoot;
import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import dev.scenewire.net.LaggyTransport;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Replay;
import dev.scenewire.net.Transport;
import dev.scenewire.netty.NettyTransport;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The command line, and the world that it asks for. A mistake is an {@link IllegalArgumentException} for the user. */
public final class Options {
    public static final String USAGE = "Options: [--host ADDRESS | --join ADDRESS | --watch FILE] [--name NAME]"
            + " [--bots N] [--score N] [--save FILE] [--record FILE] [--ping MS] [--jitter MS] [--loss PERCENT]";

    /** On TCP a lost packet can hold up a shot for longer than the default rewind of half a second. */
    public static final NetworkSettings SETTINGS =
            NetworkSettings.defaults().withMaxRewindSeconds(1).withResumeSeconds(30);

    private boolean joining;
    private String address = "tcp://:7777";
    private String name = "Player";
    private int bots = 3;
    private int score = Match.DEFAULT_WINNING_SCORE;
    private @Nullable Path saveFile;
    private @Nullable Path recordFile;
    private @Nullable Path watchFile;
    private int pingMillis;
    private int jitterMillis;
    private int lossPercent;

    public Options(String... arguments) {
        for (Iterator<String> words = List.of(arguments).iterator(); words.hasNext(); ) {
            String option = words.next();
            switch (option) {
                case "--host", "--join" -> {
                    joining = option.equals("--join");
                    address = text(option, words);
                }
                case "--watch" -> watchFile = Path.of(text(option, words));
                case "--save" -> saveFile = Path.of(text(option, words));
                case "--record" -> recordFile = Path.of(text(option, words));
                case "--name" -> name = text(option, words);
                case "--bots" -> bots = number(option, words, 0, Match.MOST_BOTS);
                case "--score" -> score = number(option, words, 1, 100);
                case "--ping" -> pingMillis = number(option, words, 0, 1000);
                case "--jitter" -> jitterMillis = number(option, words, 0, 500);
                case "--loss" -> lossPercent = number(option, words, 0, 50);
                default -> throw new IllegalArgumentException("Unknown option: " + option);
            }
        }
        if (name.length() > Admission.LONGEST_NAME) {
            throw new IllegalArgumentException("--name takes at most " + Admission.LONGEST_NAME + " characters");
        }
        if (!isHosting() && (saveFile != null || recordFile != null)) {
            throw new IllegalArgumentException("Only a host can --save or --record");
        }
    }

    /** Starts a player's world: a client, a host that plays, or a replay. */
    public World play() {
        if (watchFile != null) {
            return SkirmishRoot.join(Replay.open(watchFile)).world();
        }
        NetworkSettings settings = SETTINGS.withPlayerName(name);
        return joining ? SkirmishRoot.join(transport(), settings).world() : host(settings.withPlayingHost(true));
    }

    /** Starts a dedicated server's world. */
    public World serve() {
        if (!isHosting()) {
            throw new IllegalArgumentException("A server cannot --join or --watch; give its address with --host");
        }
        return host(SETTINGS);
    }

    private World host(NetworkSettings settings) {
        Autosave autosave = saveFile == null ? null : new Autosave(saveFile);
        WorldSettings restoring = autosave == null ? WorldSettings.defaults() : autosave.settings();
        World world = SkirmishRoot.host(transport(), settings, restoring).world();
        if (!world.wasRestored()) {
            Match.of(world).setUp(bots, score);
        }
        if (autosave != null) {
            autosave.start(world);
        }
        if (recordFile != null) {
            new RoundRecorder(recordFile).start(world);
        }
        return world;
    }

    private boolean isHosting() {
        return !joining && watchFile == null;
    }

    private Transport transport() {
        Transport sockets = NettyTransport.of(address);
        if (pingMillis == 0 && jitterMillis == 0 && lossPercent == 0) {
            return sockets;
        }
        // The latency applies in each direction, so it is half of the ping.
        return LaggyTransport.of(sockets)
                .withLatency(pingMillis / 2000.0)
                .withJitter(jitterMillis / 1000.0)
                .withLoss(lossPercent / 100.0);
    }

    private static String text(String option, Iterator<String> words) {
        if (!words.hasNext()) {
            throw new IllegalArgumentException(option + " lacks its value");
        }
        return words.next();
    }

    private static int number(String option, Iterator<String> words, int least, int most) {
        String word = text(option, words);
        if (!word.matches("\\d{1,4}") || Integer.parseInt(word) < least || Integer.parseInt(word) > most) {
            throw new IllegalArgumentException(
                    option + " takes a whole number from " + least + " to " + most + ", not " + word);
        }
        return Integer.parseInt(word);
    }
}
