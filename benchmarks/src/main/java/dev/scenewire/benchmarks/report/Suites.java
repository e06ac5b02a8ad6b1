package dev.scenewire.benchmarks.report;

import dev.scenewire.benchmarks.call.CallWorks;
import dev.scenewire.benchmarks.load.LoadWorks;
import dev.scenewire.benchmarks.measure.Effort;
import dev.scenewire.benchmarks.measure.Work;
import java.util.ArrayList;
import java.util.List;

/** What a game does, in the order of the table. */
final class Suites {
    private Suites() {}

    static List<Work> games(Effort effort) {
        List<Work> works = new ArrayList<>();
        // in one process

        works.addAll(CallWorks.all(effort));
        works.addAll(LoadWorks.all(effort));

        // starting and building

        return works;
    }
}
