package dev.scenewire.benchmarks.wrap;

import dev.scenewire.benchmarks.aspectj.Advised;
import dev.scenewire.benchmarks.measure.Dice;
import dev.scenewire.benchmarks.measure.Job;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One write or call on each hero. The values lie outside the JDK's cache of boxes, so boxing would show. */
public abstract class Wraps implements Job {
    final Hero[] heroes;
    final int[] values;
    private int shift;

    /** The runs take turns between neighbouring values, of which a quarter are equal. */
    Wraps(int size) {
        heroes = Stream.generate(Hero::new).limit(size).toArray(Hero[]::new);
        values = IntStream.rangeClosed(0, size)
                .map(i -> 1000 + Dice.roll(i % 4 == 1 ? i - 1 : i, 0, 100_000))
                .toArray();
        Hero.useTheCallbacksElsewhere();
    }

    final int nextShift() {
        shift ^= 1;
        return shift;
    }

    @Override
    public long result() {
        return Stream.of(heroes)
                .mapToLong(hero -> 3 * hero.lost + hero.health + hero.mana + hero.plain + hero.experience)
                .sum();
    }

    public static final class Hook extends Wraps {
        public Hook(int size) {
            super(size);
        }

        @Override
        public void run() {
            for (int i = 0, from = nextShift(); i < heroes.length; i++) {
                heroes[i].health = values[i + from];
            }
        }
    }

    public static final class HookByHand extends Wraps {
        public HookByHand(int size) {
            super(size);
        }

        @Override
        public void run() {
            for (int i = 0, from = nextShift(); i < heroes.length; i++) {
                heroes[i].setHealthByHand(values[i + from]);
            }
        }
    }

    public static final class Write extends Wraps {
        public Write(int size) {
            super(size);
        }

        @Override
        public void run() {
            for (int i = 0, from = nextShift(); i < heroes.length; i++) {
                heroes[i].mana = values[i + from];
            }
        }
    }

    public static final class DirectWrite extends Wraps {
        public DirectWrite(int size) {
            super(size);
        }

        @Override
        public void run() {
            for (int i = 0, from = nextShift(); i < heroes.length; i++) {
                heroes[i].plain = values[i + from];
            }
        }
    }

    public static final class TypedCall extends Wraps {
        public TypedCall(int size) {
            super(size);
        }

        @Override
        public void run() {
            for (int i = 0; i < heroes.length; i++) {
                heroes[i].gainThroughTyped(values[i], i);
            }
        }
    }

    public static final class AnyCall extends Wraps {
        public AnyCall(int size) {
            super(size);
        }

        @Override
        public void run() {
            for (int i = 0; i < heroes.length; i++) {
                heroes[i].gainThroughAny(values[i], i);
            }
        }
    }

    public static final class DirectCall extends Wraps {
        public DirectCall(int size) {
            super(size);
        }

        @Override
        public void run() {
            for (int i = 0; i < heroes.length; i++) {
                heroes[i].gain(values[i], i);
            }
        }
    }

    public static final class ProxyCall extends Wraps {
        private final Hero.Face[] proxies = Stream.of(heroes).map(Hero::proxy).toArray(Hero.Face[]::new);

        public ProxyCall(int size) {
            super(size);
        }

        @Override
        public void run() {
            for (int i = 0; i < proxies.length; i++) {
                proxies[i].gain(values[i], i);
            }
        }
    }

    public static final class AdvisedCall extends Wraps {
        private final Advised[] advised =
                Stream.generate(Advised::new).limit(heroes.length).toArray(Advised[]::new);

        public AdvisedCall(int size) {
            super(size);
        }

        @Override
        public void run() {
            for (int i = 0; i < advised.length; i++) {
                advised[i].gain(values[i], i);
            }
        }

        @Override
        public long result() {
            return Stream.of(advised).mapToLong(hero -> hero.experience).sum();
        }
    }
}
