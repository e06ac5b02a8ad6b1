package dev.scenewire.benchmarks.report;

import dev.scenewire.benchmarks.action.ActionWorks;
import dev.scenewire.benchmarks.call.CallWorks;
import dev.scenewire.benchmarks.event.EventWorks;
import dev.scenewire.benchmarks.heap.HeapWorks;
import dev.scenewire.benchmarks.load.LoadWorks;
import dev.scenewire.benchmarks.measure.Effort;
import dev.scenewire.benchmarks.measure.Work;
import dev.scenewire.benchmarks.predict.PredictWorks;
import dev.scenewire.benchmarks.replicate.JoinWorks;
import dev.scenewire.benchmarks.replicate.ReplicateWorks;
import dev.scenewire.benchmarks.save.SaveWorks;
import dev.scenewire.benchmarks.session.SessionWorks;
import dev.scenewire.benchmarks.spawn.SpawnWorks;
import dev.scenewire.benchmarks.start.StartWorks;
import dev.scenewire.benchmarks.tick.TickWorks;
import dev.scenewire.benchmarks.write.WriteWorks;
import java.util.ArrayList;
import java.util.List;

/** What a game does, in the order of the table. */
final class Suites {
    private Suites() {}

    static List<Work> games(Effort effort) {
        List<Work> works = new ArrayList<>();
        works.addAll(HeapWorks.all(effort));
        works.addAll(WriteWorks.all(effort));
        works.addAll(EventWorks.all(effort));
        works.addAll(TickWorks.all(effort));
        works.addAll(SpawnWorks.all(effort));
        works.addAll(ReplicateWorks.all(effort));
        works.addAll(ActionWorks.all(effort));
        works.addAll(PredictWorks.all(effort));
        works.addAll(JoinWorks.all(effort));
        works.addAll(SaveWorks.all(effort));
        works.addAll(CallWorks.all(effort));
        works.addAll(SessionWorks.all(effort));
        works.addAll(LoadWorks.all(effort));
        works.addAll(StartWorks.all(effort));
        return works;
    }
}
