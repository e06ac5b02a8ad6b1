package lab;

import static lab.RawClient.CALL;
import static lab.RawClient.DATA;
import static lab.RawClient.DATAGRAM;
import static lab.RawClient.WRITE;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.Arguments;

/** Runs Jazzer on both sides' decoders, from valid messages and the offences that the other tests know. */
class FuzzTest {
    private static final long RUNS = Long.getLong("fuzz.runs", 5000);

    @TempDir
    Path corpus;

    @Test
    void hostSurvivesAnyBytes() throws Exception {
        Bytes carry = Bytes.of(Ids.HERO, Ids.CARRY, 1)
                .fixed(0)
                .varints(1)
                .fixed(0)
                .varints(9)
                .fixed(0)
                .varints(4, 0, 2, 1, 1, 0, 1, 1, 7);
        Stream<Bytes> valid = Stream.of(
                RawClient.hello("Twin", ""),
                RawClient.hello("Twin", "", "red", "2.secret", 2),
                Bytes.of(RawClient.PULSE, 40, 1, 5, 100),
                Bytes.of(DATA, 3)
                        .record(RawClient.STAMP, Bytes.of(70))
                        .record(WRITE, Bytes.of(Ids.RUNNER, Ids.GAZE, 1, 5, 9).fixed(0)),
                Bytes.of(DATAGRAM, 1, 50)
                        .record(CALL, Bytes.of(Ids.RUNNER, Ids.STEER, 2))
                        .record(
                                WRITE,
                                Bytes.of(Ids.RUNNER, Ids.STRIDE, 1, 69, 3).fraction(1)),
                Bytes.of(DATA, 3).record(CALL, carry).record(CALL, Bytes.of(Ids.HERO, Ids.WAVE, 1, 1, 1)),
                Bytes.of(DATA, 3).record(WRITE, Bytes.of(Ids.HERO, Ids.NOTES, 1, 4, 0, 0, 1, 1, 0, 0, 2, 0, 1)),
                Bytes.of(DATA, 3).record(WRITE, Bytes.of(Ids.HERO, Ids.MARKS, 1, 3, 0, 4, 0, 1, 2, 2, 4, 0)),
                Bytes.of(DATA, 3)
                        .record(WRITE, Bytes.of(Ids.HERO, 15, 1, 9).fixed(0))
                        .record(33, Bytes.of(Ids.HERO, 11, 1)),
                Bytes.of(DATA, 3).record(WRITE, Bytes.of(Ids.HERO, Ids.MARKS, 1, 3, 4, 3, 4, 0)),
                Bytes.of(DATA, 3).record(RawClient.SPENT, Bytes.of(5, 900)).record(RawClient.OUTDATED, new Bytes()),
                Bytes.of(RawClient.LEAVING),
                Bytes.of(DATA, 3).record(35, Bytes.of(Ids.KNIGHT_OBJECT)).record(36, Bytes.of(Ids.HERO_OBJECT)));

        fuzz(FuzzTargets.Host.class, valid, Stream.concat(BadClientTest.offences(), BadDatagramTest.fromClients()));
    }

    @Test
    void clientSurvivesAnyBytes() throws Exception {
        Stream<Bytes> valid = Stream.of(
                RawHost.welcome().varints(4).text("hero").varints(2, 50, 50, 5, 51, 7, 50, 2, 6, 50),
                RawHost.welcome().varints(2, 2).text("Bob").varints(7, 2, 3, 10, Ids.HERO, Ids.WAVE, 2, 3, 2, 0),
                RawHost.welcome().varints(7, 2, 2, 9, Ids.HERO, Ids.NOTES, 1, 0, 1, 1),
                RawHost.welcome()
                        .varints(8, 4 * Ids.HERO, (1 << 10) - 1, 2, 4, 0, 2, 1, 1, 2, 0, 0, 1, 1, 0, 1, 4, 0, 1, 1, 0),
                RawHost.welcome().varints(8, 4 * Ids.SAMPLES, 0b11111 << 11, 1, 1, 0, 1, 1, 0, 2, 2, 4, 0, 1, 0, 0),
                RawHost.welcome()
                        .varints(RawHost.MEMORY, 1)
                        .text("a")
                        .varints(2)
                        .text("a")
                        .varints(5, 2)
                        .text("b")
                        .varints(9)
                        .text("c"),
                Bytes.of(RawClient.BYE, 4)
                        .text("")
                        .varints(1)
                        .text("lab.Hero.x")
                        .text("int #1"));

        Bytes spawn = Bytes.of(4).text("hero").varints(0, 50, 50);
        Bytes joined =
                RawHost.welcomeWithClock().varints(14).text("1.t").fraction(9).raw(spawn.array());
        Bytes moves = Bytes.of(DATAGRAM, 1, 90, 8, 4 * Ids.RUNNER, 1, 5, 4)
                .fraction(2)
                .varints(0)
                .record(10, Bytes.of(Ids.RUNNER, Ids.SPARK, 0, 2, 50, 0, 1));
        Files.write(
                corpus.resolve("hiding"),
                FuzzTargets.inputOf(joined, moves, Bytes.of(DATA, 16, 2, 16, 50, 17, 2, 12, 99, 15, 1, 0)));
        Files.write(
                corpus.resolve("resuming"),
                FuzzTargets.inputOf(
                        joined, new Bytes(), RawHost.welcomeWithClock().raw(spawn.array()), moves));
        Bytes scene = Bytes.of(RawHost.SCENE, 1)
                .raw(RawClient.fieldFingerprint().array())
                .varints(60, 60, 2, 0, 1, 50);
        Bytes missed = Bytes.of(RawHost.MISSED, 1, 0, 0, 1)
                .record(10, Bytes.of(Ids.HERO, Ids.WAVE, 7))
                .varints(1);
        Files.write(
                corpus.resolve("changing"),
                FuzzTargets.inputOf(
                        joined,
                        Bytes.of(RawClient.CHANGING),
                        Bytes.of(DATA, RawHost.KEEP, 1, 50).raw(scene.array()).varints(RawClient.ASK, 0, 62, 6, 0, 0)));
        Files.write(
                corpus.resolve("missing"),
                FuzzTargets.inputOf(
                        RawHost.welcome()
                                .varints(RawHost.MISSED, 0, 0, 0, 0, 14)
                                .text("1.t")
                                .fraction(9),
                        new Bytes(),
                        RawHost.welcome().raw(missed.array()).raw(scene.array()),
                        Bytes.of(DATA, RawClient.TAKEN, 0)));
        fuzz(FuzzTargets.Client.class, valid, BadHostTest.offences());
    }

    @Test
    void hostSurvivesAnyInputs() throws Exception {
        Bytes duelist = Bytes.of(3, 5, 4 | 32 | 64).fraction(1).varints(90, 1 | 4, 3, 77, 2 | 32);
        Bytes cart = Bytes.of(4, 5, 4 | 8 | 64 | 128 | 256, 9, 3, 1, 1)
                .fraction(1)
                .fraction(2)
                .varints(1);
        Stream<Bytes> valid = Stream.of(
                Bytes.of(DATA, 1).record(RawClient.INPUT, duelist).record(RawClient.INPUT, cart),
                Bytes.of(DATAGRAM, 1, 50).record(RawClient.INPUT, duelist),
                Bytes.of(DATA, 1)
                        .record(CALL, Bytes.of(3, 4, 60, 40, 33).fraction(1))
                        .record(RawClient.DECLINE, Bytes.of(3)));
        fuzz(FuzzTargets.PredictingHost.class, valid, Stream.empty());
    }

    @Test
    void hostSurvivesAnyRequestsAndAnswers() throws Exception {
        Stream<Bytes> valid = Stream.of(
                Bytes.of(DATA, 1)
                        .record(RawClient.ASK, Bytes.of(0, 3, 5).string("gem"))
                        .record(RawClient.ASK, Bytes.of(1, 3, 6).string("gem")),
                Bytes.of(DATA, 1)
                        .record(
                                RawClient.ANSWER,
                                Bytes.of(0, 0, 1).string("gem").fraction(1).varints(1, 0)),
                Bytes.of(DATA, 1)
                        .record(RawClient.ANSWER, Bytes.of(0, 1).text("no"))
                        .record(RawClient.TAKEN, Bytes.of(1)),
                Bytes.of(DATA, 1).record(RawClient.HOLDING, new Bytes()).record(RawClient.LOADED, Bytes.of(0, 1)));
        fuzz(FuzzTargets.AnsweringHost.class, valid, Stream.empty());
    }

    @Test
    void clientSurvivesAnyPrediction() throws Exception {
        Bytes joined = RawHost.welcomeWithClock()
                .varints(20, 100, 60)
                .fraction(0.5f)
                .fraction(0.5f)
                .varints(3, 4)
                .text("duelist")
                .varints(0, 3, 3, 7, 3, 2, 21, 1, 2, 3, 0, 0, 1, 0, 2);
        LongFunction<Bytes> state = step -> Bytes.of(1, step, 0, 0, 0, 0)
                .fraction(1)
                .fraction(2)
                .varints(0, 60, 0, 0)
                .fraction(3)
                .fraction(1);
        Bytes rocket = Bytes.of(DATA, 23, 4, 110, 4)
                .text("rocket")
                .varints(0, 4, 4, 21, 2, 1, 4, 0, 1, 26, 4, 2, 8, 25, 4, 90);
        Bytes bullet = Bytes.of(DATA, 4)
                .text("bullet")
                .varints(0, 5, 5, 12, 200, 24, 5, 20, 8, 20, 1, 4)
                .fraction(1)
                .varints(0, 25, 5, 210);
        Files.write(
                corpus.resolve("predicting"),
                FuzzTargets.inputOf(
                        joined.record(22, state.apply(100)),
                        Bytes.of(DATAGRAM, 1, 90).record(22, state.apply(102)),
                        Bytes.of(DATA).record(22, state.apply(104)),
                        rocket,
                        bullet));
        fuzz(FuzzTargets.PredictingClient.class, Stream.empty(), Stream.empty());
    }

    private void fuzz(Class<?> target, Stream<Bytes> valid, Stream<Arguments> offences) throws Exception {
        List<Bytes> seeds = Stream.concat(valid, offences.map(offence -> (Bytes) offence.get()[1]))
                .filter(message -> message.array().length < 256)
                .toList();
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(corpus.resolve("seed" + i), FuzzTargets.inputOf(seeds.get(i)));
        }
        Fuzzer.run(target, corpus, RUNS, List.of(), "-max_len=600");
    }
}
