package com.example.skirmish.lwjgl3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.example.skirmish.server.ServerLauncher;
import java.awt.Color;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Two players meet, fight and shop on a dedicated server at 150 ms ping, and then their round is watched as a replay.
 * The test has what a player has: keys, a mouse, the title and screenshots, which it leaves in target/screenshots.
 */
class TwoWindowsIT {
    private static final String BAD_CONNECTION = " --ping 150 --jitter 10 --loss 2";
    private static final GameWindow.Script PAUSE = () -> Thread.sleep(300);

    private static final Color FLOOR = new Color(0x161c29);
    private static final Color ANNS_BLUE = new Color(0x45c8ff);
    private static final Color BOBS_RED = new Color(0xff5f7a);
    private static final Color WHITE = new Color(0xe9eefa);
    private static final Color FIRE = new Color(0xff9433);
    private static final Color GREEN = new Color(0x7ee06a);

    /** The height of the shop, and of a replay's timeline. */
    private static final int LOW_ROW = 574;

    // Where Ann starts, and where the walls stop a fighter.
    private static final int START = 60;
    private static final int SOUTH = 26;
    private static final int WEST = 26;
    private static final int EAST = 934;

    @Test
    void twoPlayersKillEachOther(@TempDir Path temp) throws Exception {
        assumeTrue(hasXvfb() || System.getenv("CI") != null, "Xvfb is not on the PATH");
        String options = "--host quic://:0 --bots 0 --record round.replay";
        try (Program server = new Program(temp.resolve("server"), "", ServerLauncher.class, options)) {
            String join = server.joinOption() + BAD_CONNECTION;
            try (GameWindow ann = new GameWindow(temp.resolve("Ann"), join + " --name Ann")) {
                // The order of joining decides their colours and their starts.
                ann.focus("lobby");
                try (GameWindow bob = new GameWindow(temp.resolve("Bob"), join + " --name Bob")) {
                    bob.focus("lobby");
                    getReady(ann, bob);
                    run(ann, bob);
                    shoot(ann, bob);
                    launchRockets(ann, bob);
                    shop(bob);

                    assertThat(server.log()).containsSubsequence("Ann killed Bob", "Bob killed Ann");
                    assertThat(ping(ann)).isGreaterThanOrEqualTo(140);
                    assertThat(ping(bob)).isGreaterThanOrEqualTo(140);
                    assertThat(server.log() + ann.log() + bob.log()).doesNotContain("Exception", "WARN", "ERROR");
                }
            }
        }
        // The round is undecided, so the server has left it in its draft.
        try (GameWindow viewer = new GameWindow(temp.resolve("viewer"), "--watch ../server/round.replay.Yard")) {
            watch(viewer);
        }
    }

    private static void getReady(GameWindow ann, GameWindow bob) throws Exception {
        ann.send("key Return");
        bob.awaitTitle("1 of 2 ready", PAUSE);
        bob.awaitPicture(
                "0-lobby", PAUSE, picture -> picture.has(ANNS_BLUE, 220, 460) && picture.has(BOBS_RED, 740, 460));
        bob.send("key Return");
        ann.awaitTitle("Yard, Ann", PAUSE);
        bob.awaitTitle("Yard, Bob", PAUSE);
    }

    /** Ann runs east. The host's white ring is behind her in her own window, and ahead of her in Bob's. */
    private static void run(GameWindow ann, GameWindow bob) throws Exception {
        ann.send("key t");
        bob.send("key t");
        ann.aimAt(START, 500);
        GameWindow.Script runEast = () -> ann.send("keyup d keydown a sleep 1 keyup a keydown d sleep 0.7");
        // At her speed, a ping of 150 ms is 33 pixels.
        ann.awaitPicture("1-predicted", runEast, picture -> ringsLead(picture) < -30);
        bob.awaitPicture("2-interpolated", runEast, picture -> ringsLead(picture) > 10);
        ann.send("keyup d");
    }

    /** They hold their keys from here on, so after a death each runs back to the same corner. */
    private static void shoot(GameWindow ann, GameWindow bob) throws Exception {
        ann.send("keydown a keydown s");
        bob.send("keydown d keydown s");
        ann.aimAt(EAST, SOUTH);
        bob.aimAt(WEST, SOUTH);
        ann.awaitPicture("3-corners", PAUSE, TwoWindowsIT::bothAreInTheirCorners);

        ann.send("mousedown 1");
        bob.awaitPicture("4-tracer", PAUSE, picture -> !picture.has(FLOOR, 500, SOUTH));
        ann.awaitTitle("score [1-9]", PAUSE);
        ann.send("mouseup 1");
        bob.awaitPicture("5-back", PAUSE, TwoWindowsIT::bothAreInTheirCorners);
    }

    private static void launchRockets(GameWindow ann, GameWindow bob) throws Exception {
        GameWindow.Script launch = () -> bob.send("click 3 sleep 0.8");
        ann.awaitPicture("6-rocket", launch, picture -> {
            int x = picture.find(FIRE, SOUTH).getMax();
            return x > 100 && x < 860;
        });
        bob.awaitTitle("score [1-9]", launch);
        bob.awaitPicture("7-kill", launch, picture -> !hasFighter(picture, ANNS_BLUE, WEST));
    }

    /** Bob is unhurt by now, so he is refused a medkit. */
    private static void shop(GameWindow bob) throws Exception {
        bob.awaitPicture("8-refusal", () -> bob.send("key 1 sleep 0.4"), picture -> hasAnswer(picture, FIRE));
        bob.send("key 2");
        bob.awaitPicture("9-receipt", PAUSE, picture -> hasAnswer(picture, GREEN));
    }

    /** Seeks to the end, where Bob is in his corner, and back to the start. */
    private static void watch(GameWindow viewer) throws Exception {
        viewer.focus("replay");
        viewer.send("key Up");
        viewer.awaitTitle("speed 2", PAUSE);
        viewer.send("key space");
        viewer.awaitTitle("paused", PAUSE);

        viewer.awaitTitle(" (\\d+) s of \\1,", () -> viewer.send("key Right"));
        viewer.awaitPicture("10-replay-end", PAUSE, picture -> hasFighter(picture, BOBS_RED, EAST));

        viewer.aimAt(0, LOW_ROW);
        viewer.send("mousedown 1");
        viewer.awaitTitle(" 0 s of", PAUSE);
        viewer.awaitPicture("11-replay-start", PAUSE, picture -> picture.has(ANNS_BLUE, START, START - 10));
        assertThat(viewer.log()).doesNotContain("Exception", "WARN", "ERROR");
    }

    private static boolean hasAnswer(Picture picture, Color color) {
        return picture.find(color, LOW_ROW).getCount() > 10;
    }

    /** How far east of Ann the host's position is drawn, or 0 if she is not there. Her own middle is white too. */
    private static int ringsLead(Picture picture) {
        var body = picture.find(ANNS_BLUE, START);
        var white = picture.find(WHITE, START);
        return body.getCount() == 0
                ? 0
                : Math.max(0, white.getMax() - body.getMax()) - Math.max(0, body.getMin() - white.getMin());
    }

    private static boolean bothAreInTheirCorners(Picture picture) {
        return hasFighter(picture, ANNS_BLUE, WEST) && hasFighter(picture, BOBS_RED, EAST);
    }

    /** Looks at two places, as one could be a spark of that colour. */
    private static boolean hasFighter(Picture picture, Color color, int x) {
        return picture.has(color, x, SOUTH - 10) && picture.has(color, x, SOUTH + 10);
    }

    private static int ping(GameWindow window) throws Exception {
        return Integer.parseInt(window.title().replaceFirst(".*ping (\\d+) ms.*", "$1"));
    }

    private static boolean hasXvfb() {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(folder -> new File(folder, "Xvfb").canExecute());
    }
}
