package lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Function;
import java.util.stream.Stream;

/** A session in which Ann owns a spawned pack. */
abstract class PackSession extends SessionTest {
    /** The pack on the host, on Ann's client and on Bob's. */
    Pack truth;

    Pack mine;
    Pack theirs;

    void startWithPack() {
        start();
        truth = spawnHero(seatOf(ann)).object().get(Pack.class);
        settleAndForget();
        mine = packOn(ann);
        theirs = packOn(bob);
        Stream.of(truth, mine, theirs).forEach(pack -> pack.heard.clear());
    }

    static Pack packOn(LabRoot root) {
        return spawnedOn(root).get(0).object().get(Pack.class);
    }

    void assertEverywhere(Function<Pack, Object> read, String expected) {
        assertSettlesInAgreement();
        assertThat(Stream.of(truth, mine, theirs).map(read).map(String::valueOf))
                .containsOnly(expected);
    }
}
