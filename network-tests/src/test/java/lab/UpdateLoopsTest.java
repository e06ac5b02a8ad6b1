package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scenewire.WorldSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Long runs of one class go through that class's woven loop, which must behave as the shared loop does. */
class UpdateLoopsTest {
    private static final float STEP = 1 / 60f;
    private static final WorldSettings SETTINGS = WorldSettings.defaults().withoutMemoryFile();

    private final List<Ticker> tickers = new ArrayList<>();
    private final List<String> ran = new ArrayList<>();
    private AnnexRoot root = AnnexRoot.load(SETTINGS.withRethrow(true));

    private void add(int count, boolean metronomes) {
        for (int i = 0; i < count; i++) {
            Ticker ticker = metronomes ? root.createMetronome(null) : root.createTicker(null);
            int number = tickers.size();
            ticker.onCallback = name -> ran.add(name + number);
            tickers.add(ticker);
        }
    }

    private static List<String> names(String callback, int from, int to) {
        return IntStream.range(from, to).mapToObj(i -> callback + i).toList();
    }

    private List<String> updates() {
        return ran.stream().filter(name -> name.startsWith("update")).toList();
    }

    @Test
    void runsOfSeveralClassesKeepTheOrderOfJoiningAndEachOverride() {
        add(20, false);
        add(20, true);
        add(20, false);

        root.world().tick(STEP);
        root.world().preRender();

        assertThat(ran)
                .isEqualTo(Stream.of(
                                names("step", 0, 60),
                                names("update", 0, 20),
                                names("beat", 20, 40),
                                names("update", 40, 60),
                                names("render", 0, 60))
                        .flatMap(List::stream)
                        .toList());
    }

    @Test
    void longRunGoesThroughTheClassesOwnLoops() {
        add(20, false);
        tickers.get(7).onCallback = name -> ran.add(new Throwable().getStackTrace()[2].getMethodName());

        root.world().tick(STEP);
        root.world().preRender();

        assertThat(ran).contains("scenewire$fixedUpdate", "scenewire$update", "scenewire$preRender");
    }

    @Test
    void behaviourThatIsDisabledDuringARunIsSkippedThoughTheListHasGrown() {
        add(16, false);
        tickers.get(0).onCallback = name -> {
            if (name.equals("update")) {
                add(100, false);
                tickers.get(15).setEnabled(false);
            }
        };

        root.world().tick(STEP);

        assertThat(updates()).isEqualTo(names("update", 1, 15));
    }

    @Test
    void failureStopsNeitherTheRunNorItsOwnBehaviour() {
        root = AnnexRoot.load(SETTINGS);
        add(20, false);
        tickers.get(0).onCallback = name -> {
            ran.add(name + 0);
            throw new IllegalStateException("broken");
        };

        root.world().tick(STEP);

        assertThat(updates()).isEqualTo(names("update", 0, 20));
    }

    @Test
    void rethrownFailureLeavesTheTickAtOnce() {
        add(20, false);
        tickers.get(10).onCallback = name -> {
            throw new IllegalStateException("broken");
        };

        assertThatThrownBy(() -> root.world().tick(STEP)).hasMessage("broken");
        assertThat(ran).isEqualTo(names("step", 0, 10));
    }
}
