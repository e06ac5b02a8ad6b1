package dev.scenewire.benchmarks.start;

import dev.scenewire.benchmarks.measure.Claim;
import dev.scenewire.benchmarks.measure.Contender;
import dev.scenewire.benchmarks.measure.Effort;
import dev.scenewire.benchmarks.measure.Jmh;
import dev.scenewire.benchmarks.measure.Reading;
import dev.scenewire.benchmarks.measure.Work;
import java.util.List;

/** Starting and building one sample game. */
public final class StartWorks {
    /** What the {@code scenewire} launcher sets. These speed up javac too, so the target is set against a javac that has them. */
    private static final List<String> LAUNCHER_FLAGS = List.of("-XX:TieredStopAtLevel=1", "-Xss8m");

    private final Effort effort;

    private StartWorks(Effort effort) {
        this.effort = effort;
    }

    public static List<Work> all(Effort effort) {
        int size = effort.size(1000);
        Game scenewire = new Game(new SceneEdition(), size, LAUNCHER_FLAGS);
        Game hand = new Game(new HandEdition(), size, LAUNCHER_FLAGS);
        Game dagger = new Game(new DaggerEdition(), size, LAUNCHER_FLAGS);
        Game guice = new Game(new GuiceEdition(), size, LAUNCHER_FLAGS);
        Game untuned = new Game(new HandEdition(), size, List.of());
        StartWorks works = new StartWorks(effort);
        return List.of(
                new Work(
                        "Cold start, 1,000 components",
                        works.start(scenewire),
                        Claim.beside(works.start(hand)),
                        Claim.within(1.15, works.start(dagger)),
                        Claim.aheadOf(works.start(guice))),
                new Work(
                        "Clean build, 1,000 classes",
                        works.build("Scenewire", scenewire, 3),
                        Claim.within(1.5, works.build("javac", hand, 3)),
                        Claim.beside(works.build("javac, default JVM flags", untuned, 1)),
                        Claim.beside(works.build("javac with Dagger", dagger, 1))));
    }

    /** A start is short and varies much, so each sample is the median of three. */
    private Contender start(Game game) {
        return new Contender(game.name(), () -> {
            Reading starts = game.coldStarts(samples(9));
            return new Reading(starts.result(), Jmh.mediansOfStretches(starts.nanos()));
        });
    }

    private Contender build(String name, Game game, int usualSamples) {
        return new Contender(name, () -> game.cleanBuilds(samples(usualSamples)));
    }

    private int samples(int usual) {
        return effort == Effort.TEST || effort == Effort.TENFOLD ? 1 : usual;
    }
}
