package dev.scenewire;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LoggingTest {
    private final LogLines lines = new LogLines();

    static class Plumbing extends Behaviour {
        @Override
        protected boolean isFrameworkInternal() {
            return true;
        }
    }

    static class Pipe extends Plumbing {}

    private static TestRoot rootWith(Log log) {
        return new TestRoot(WorldSettings.defaults(), log);
    }

    @Test
    void lineHasThePrefixAndTheInstancesOwnClass() {
        rootWith(new Log("Arena")).start(new Pipe()).logWarning("50% of {}");
        assertThat(lines.all()).containsExactly("WARN [Scenewire] [Arena] [Pipe] 50% of {}");
    }

    @Test
    void emptyPrefixLeavesItsBracketsOut() {
        rootWith(new Log("")).start(new Probe()).logInfo("hi");
        assertThat(lines.all()).containsExactly("INFO [Scenewire] [Probe] hi");
    }

    @Test
    void withoutARootOrALogThereIsNoPrefixAndNoFilter() {
        new Probe().logInfo("a");
        rootWith(null).start(new Probe()).logError("b");
        assertThat(lines.all()).containsExactly("INFO [Scenewire] [Probe] a", "ERROR [Scenewire] [Probe] b");
    }

    @Test
    void eachSwitchFiltersOnlyItsOwnSideAndLevel() {
        Log log = new Log("");
        TestRoot root = rootWith(log);
        List<Behaviour> writers = List.of(root.start(new Pipe()), root.start(new Probe()));
        int position = 0;
        for (Log.Side side : List.of(Log.Side.FRAMEWORK, Log.Side.GAME)) {
            for (Log.Level level : Log.Level.values()) {
                List<String> expected = new ArrayList<>(writeAll(writers));
                assertThat(expected).hasSize(6);
                expected.remove(position++);
                log.setEnabled(side, level, false);
                assertThat(writeAll(writers)).isEqualTo(expected);
                log.setEnabled(side, level, true);
            }
        }
    }

    private static List<String> writeAll(List<Behaviour> writers) {
        LogLines written = new LogLines();
        for (Behaviour writer : writers) {
            writer.logInfo("x");
            writer.logWarning("x");
            writer.logError("x");
        }
        return written.all();
    }
}
