package dev.scenewire.benchmarks.action;

import dev.scenewire.benchmarks.measure.Dice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * The game that every contender replicates. A quarter of the units, and every player's eye, walk in circles at 5 units
 * of length a second, and rest for a quarter of the time. All of it repeats after {@link #PERIOD} ticks.
 */
final class Script {
    static final double ENTER_RANGE = 50;
    static final double LEAVE_RANGE = 55;
    static final double PRECISION = 0.01;
    static final int PERIOD = 512;

    /** With one lap in a period, a circle is 20 across, so units keep entering and leaving each view. */
    static final int ROAMING = 1;

    /** With nine it is 2.3 across. No distance then varies by the gap between the ranges, so nothing leaves a view. */
    static final int FIXED_VIEWS = 9;

    private static final int WALK_TICKS = 48;
    private static final int WALK_AND_REST_TICKS = 64;
    private static final int STEPS = PERIOD / WALK_AND_REST_TICKS * WALK_TICKS;
    private static final double STRIDE = 5.0 / 30;
    private static final double AREA_PER_UNIT = 80;

    /** More than a circle's radius, so that no coordinate is negative. */
    private static final int MARGIN = 12;

    /** The host's game. */
    interface Host {
        void move(int unit, float x, float y, float heading);

        void look(int player, float x, float y);
    }

    private record Walker(int number, float centreX, float centreY, int phase) {}

    /** A place on the circle, from its centre. {@code walking} says that it differs from the tick before's. */
    private record Step(float x, float y, float heading, boolean walking) {}

    /** The width and height of the map. */
    final int side;

    private final List<Walker> units = new ArrayList<>();
    private final List<Walker> eyes = new ArrayList<>();
    private final Walker[][] writeOrders = new Walker[Dice.PATTERNS][];
    private final Step[] path = new Step[PERIOD];
    private int tick;

    Script(int unitCount, int players, int laps) {
        side = (int) Math.sqrt(unitCount * AREA_PER_UNIT) + 2 * MARGIN;
        Random random = new Random(1);
        List<Walker> moving = new ArrayList<>();
        for (int number = 0; number < unitCount; number++) {
            units.add(anyWalker(number, random));
            if (random.nextInt(4) == 0) {
                moving.add(units.get(number));
            }
        }
        for (int player = 0; player < players; player++) {
            eyes.add(anyWalker(player, random));
        }
        for (int i = 0; i < writeOrders.length; i++) {
            Collections.shuffle(moving, random);
            writeOrders[i] = moving.toArray(Walker[]::new);
        }
        Arrays.setAll(path, time -> stepAt(time, laps));
    }

    /** Gives every unit and eye its first place. */
    void begin(Host host) {
        units.forEach(unit -> move(host, unit, stepOf(unit)));
        lookAround(host);
    }

    /** Makes one tick's writes, in an order that has nothing to do with the units' ids or places. */
    void play(Host host) {
        tick = (tick + 1) % PERIOD;
        for (Walker unit : writeOrders[tick % writeOrders.length]) {
            Step step = stepOf(unit);
            if (step.walking) {
                move(host, unit, step);
            }
        }
        lookAround(host);
    }

    static int toSteps(float value) {
        return (int) Math.rint(value * (1 / PRECISION));
    }

    static float fromSteps(int steps) {
        return (float) (steps * PRECISION);
    }

    private static void move(Host host, Walker unit, Step step) {
        host.move(unit.number, unit.centreX + step.x, unit.centreY + step.y, step.heading);
    }

    private void lookAround(Host host) {
        for (int i = 0; i < eyes.size(); i++) {
            Walker eye = eyes.get(i);
            Step step = stepOf(eye);
            host.look(eye.number, eye.centreX + step.x, eye.centreY + step.y);
        }
    }

    private Step stepOf(Walker walker) {
        return path[(tick + walker.phase) % PERIOD];
    }

    private Walker anyWalker(int number, Random random) {
        return new Walker(number, anyCoordinate(random), anyCoordinate(random), random.nextInt(PERIOD));
    }

    private float anyCoordinate(Random random) {
        return fromSteps(toSteps(random.nextFloat(MARGIN, side - MARGIN)));
    }

    private static Step stepAt(int time, int laps) {
        int inWalk = time % WALK_AND_REST_TICKS;
        int stepsTaken = time / WALK_AND_REST_TICKS * WALK_TICKS + Math.min(inWalk + 1, WALK_TICKS);
        double angle = 2 * Math.PI * laps * stepsTaken / STEPS;
        double radius = STEPS * STRIDE / (2 * Math.PI * laps);
        return new Step(
                offTie(radius * Math.cos(angle)),
                offTie(radius * Math.sin(angle)),
                offTie(Math.IEEEremainder(angle + Math.PI / 2, 2 * Math.PI)),
                inWalk < WALK_TICKS);
    }

    /** A value that needs rounding, but is not halfway between two steps, where correct contenders could differ. */
    private static float offTie(double value) {
        return (float) ((Math.rint(value / PRECISION) + 0.2) * PRECISION);
    }
}
