package com.example.skirmish;

import com.example.skirmish.rules.Roster;
import com.example.skirmish.rules.SkirmishRoot;
import dev.scenewire.net.LaggyTransport;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Transport;
import dev.scenewire.netty.NettyTransport;
import java.util.Iterator;
import java.util.List;

/** The command line, and the world that it asks for. A mistake is an {@link IllegalArgumentException} for the user. */
public final class Options {
    public static final String USAGE = "Options: [--host ADDRESS | --join ADDRESS] [--name NAME] [--bots N]"
            + " [--ping MS] [--jitter MS] [--loss PERCENT]";

    /** On TCP a lost packet can hold up a shot for longer than the default rewind of half a second. */
    public static final NetworkSettings SETTINGS = NetworkSettings.defaults().withMaxRewindSeconds(1);

    private boolean joining;
    private String address = "tcp://:7777";
    private String name = "";
    private int bots = 3;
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
                case "--name" -> name = text(option, words);
                case "--bots" -> bots = number(option, words, Roster.MOST_BOTS);
                case "--ping" -> pingMillis = number(option, words, 1000);
                case "--jitter" -> jitterMillis = number(option, words, 500);
                case "--loss" -> lossPercent = number(option, words, 50);
                default -> throw new IllegalArgumentException("Unknown option: " + option);
            }
        }
        if (name.length() > Roster.LONGEST_NAME) {
            throw new IllegalArgumentException("--name takes at most " + Roster.LONGEST_NAME + " characters");
        }
    }

    /** Starts a player's world: a client, or a host that plays. */
    public SkirmishRoot play() {
        NetworkSettings settings = SETTINGS.withPlayerName(name);
        return joining ? SkirmishRoot.join(transport(), settings) : host(settings.withPlayingHost(true));
    }

    /** Starts a dedicated server's world. */
    public SkirmishRoot serve() {
        if (joining) {
            throw new IllegalArgumentException("A server cannot --join; give its address with --host");
        }
        return host(SETTINGS);
    }

    private SkirmishRoot host(NetworkSettings settings) {
        SkirmishRoot root = SkirmishRoot.host(transport(), settings);
        root.roster().addBots(bots);
        return root;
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

    private static int number(String option, Iterator<String> words, int most) {
        String word = text(option, words);
        if (!word.matches("\\d{1,4}") || Integer.parseInt(word) > most) {
            throw new IllegalArgumentException(option + " takes a whole number from 0 to " + most + ", not " + word);
        }
        return Integer.parseInt(word);
    }
}
