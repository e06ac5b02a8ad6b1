package dev.scenewire.benchmarks.measure;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Runs a {@link Job} in JMH's JVM. That JVM has no other, so the call through the interface is inlined. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class JobBenchmark {
    /** The job, and all that is read from it other than time. */
    @State(Scope.Thread)
    @SuppressWarnings("NullAway.Init")
    public static class Held {
        @Param("")
        public String type;

        @Param("0")
        public String numbers;

        /** The file that takes the result, the bytes sent and the bytes allocated to the other JVM. */
        @Param("")
        public String facts;

        @Param("0")
        public int weighingMillis;

        Job job;
        private String checked;

        /** The very job that is timed first makes a fixed number of runs, which its peers have to agree with. */
        @Setup
        public void start() throws Exception {
            job = JobSpec.create(type, numbers);
            long resultBefore = job.result();
            long bytesBefore = job.bytes();
            repeat(job.checkedRuns());
            // Read before the result, for which a job may have to send what is still due.
            double bytes = (job.bytes() - bytesBefore) / (double) job.checkedRuns();
            long result = job.result();
            if (result == resultBefore) {
                throw new IllegalStateException(type + " has computed nothing");
            }
            checked = result + " " + bytes;
            // A game's objects are old by the time that it has run for a while.
            System.gc();
        }

        @TearDown
        public void finish() throws Exception {
            double allocated = Allocation.perRun(job, TimeUnit.MILLISECONDS.toNanos(weighingMillis));
            Files.writeString(Path.of(facts), checked + " " + allocated);
            job.close();
        }

        private void repeat(int runs) throws Exception {
            for (int i = 0; i < runs; i++) {
                prepare();
                job.run();
            }
        }

        void prepare() throws Exception {
            if (job instanceof Job.Prepared prepared) {
                prepared.prepare();
            }
        }
    }

    /** Makes JMH read the clock around each operation, which only a job with a step between them should pay for. */
    public static class Ready extends Held {
        @Setup(Level.Invocation)
        public void prepareNext() throws Exception {
            prepare();
        }
    }

    @Benchmark
    public void plain(Held held) throws Exception {
        held.job.run();
    }

    @Benchmark
    public void prepared(Ready ready) throws Exception {
        ready.job.run();
    }
}
