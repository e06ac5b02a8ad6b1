package dev.scenewire.benchmarks.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.scenewire.benchmarks.measure.Claim;
import dev.scenewire.benchmarks.measure.Contender;
import dev.scenewire.benchmarks.measure.Reading;
import dev.scenewire.benchmarks.measure.Work;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

class ReportTest {
    private final Contender scenewire = contender("Scenewire", 90, 1100, 3000, 900);
    private final Contender hand = contender("Hand", 80, 1000, 1000, 1000);
    private final Contender library = contender("Library", 2000, 1100, 1100, 1100);
    private final Work work = new Work(
                    "Job",
                    scenewire,
                    Claim.within(1.2, hand),
                    Claim.aheadOf(library),
                    Claim.beside(library),
                    Claim.smallerThan(library),
                    Claim.smallerThan(hand))
            .allocatingNothing();

    @Test
    void rowsJudgeMediansAndBytesBesideTheSmallestPeer() throws Exception {
        assertThat(Tables.rows(Outcome.of(work, 2)))
                .containsExactly(
                        "| Job | Hand | 1.10 us | 1.00 us | 1.10 (0.90 to 3.00) | 1.2 | yes |",
                        "| | Library | 1.10 us | 1.10 us | 1.00 (0.82 to 2.73) | below 1 | **no** |",
                        "| | Library | 1.10 us | 1.10 us | 1.00 (0.82 to 2.73) | | |",
                        "| | Hand, in bytes | 90.0 B | 80.0 B | 1.13 | below 1 | **no** |",
                        "| | Hand, allocated | 16 B | 16 B | | 0 B | **no** |");
    }

    @Test
    void jsonHasAnEntryForEachTarget() throws Exception {
        assertThat(Target.of(Outcome.of(work, 1)))
                .containsExactly(
                        new Target("Job: Hand", 1.1, 1.2, true),
                        new Target("Job: Library", 1, 1, false),
                        new Target("Job: Hand, in bytes", 1.125, 1, false),
                        new Target("Job: bytes allocated", 16, 0, false));
    }

    @Test
    void lessThanAByteAnOperationMissesTheTargetOfNone() throws Exception {
        Contender seldom = new Contender("Scenewire", () -> new Reading("42", List.of(1.0), 0, 0.001));

        assertThat(Target.of(Outcome.of(new Work("Job", seldom).allocatingNothing(), 1)))
                .containsExactly(new Target("Job: bytes allocated", 1, 0, false));
    }

    @Test
    void allocationWithNoTargetIsShownAndNotJudged() throws Exception {
        Work shown =
                new Work("Job", scenewire, Claim.beside(hand)).atMost(Work.Limit.ALLOCATED, Double.POSITIVE_INFINITY);

        assertThat(Tables.rows(Outcome.of(shown, 1))).endsWith("| | Hand, allocated | 16 B | 16 B | | | |");
        assertThat(Target.of(Outcome.of(shown, 1))).isEmpty();
    }

    @Test
    void liveHeapIsJudgedInBytes() throws Exception {
        Work size = new Work("Size", scenewire, Claim.beside(hand));

        assertThat(Tables.rows(Outcome.of(size.atMost(Work.Limit.LIVE_HEAP, 90), 1)))
                .endsWith("| | Live heap | 90.0 B | | | 90 B | yes |");
        assertThat(Target.of(Outcome.of(size.atMost(Work.Limit.LIVE_HEAP, 89), 1)))
                .containsExactly(new Target("Size: live bytes", 90, 89, false));
    }

    @Test
    void growthIsJudgedWhereItHasALimit() throws Exception {
        Contender slower = contender("Scenewire", 900, 14_300, 14_300, 14_300);
        Outcome tenfold = Outcome.of(new Work("Job", slower, Claim.beside(library)), 1);

        assertThat(Tables.growthRow(Growth.of(Outcome.of(work.atMost(Work.Limit.GROWTH, 12), 1), tenfold)))
                .isEqualTo("| Job | 14.3 us | 13.0 | Library | 1.10 | 12 | **no** |");
        assertThat(Tables.growthRow(Growth.of(Outcome.of(work, 1), tenfold)))
                .isEqualTo("| Job | 14.3 us | 13.0 | Library | 1.10 | | |");
    }

    @Test
    void listNamesTheChosenWorks() {
        StringWriter names = new StringWriter();

        assertThat(Report.commandLine().setOut(new PrintWriter(names)).execute("--quick", "--list", "real game"))
                .isZero();
        assertThat(names.toString().lines()).containsExactly("Real game, roaming", "Real game, fixed views");
    }

    @Test
    void peerWithAnotherResultFailsTheWork() {
        Contender wrong = new Contender("Cheat", () -> new Reading("41", List.of(1.0)));

        assertThatIllegalStateException()
                .isThrownBy(() -> Outcome.of(new Work("Job", scenewire, Claim.beside(wrong)), 1))
                .withMessage("Job: Cheat computed 41, and Scenewire 42");
    }

    @Test
    void chartHasBarsThatAreMetAndMissed(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("new/chart.svg");
        Chart.draw(List.of(Outcome.of(work, 1)), file);

        Document svg = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file.toFile());
        XPath path = XPathFactory.newInstance().newXPath();
        assertThat(path.evaluate("count(//rect[@class='met'])", svg)).isEqualTo("1");
        assertThat(path.evaluate("count(//rect[@class='missed'])", svg)).isEqualTo("2");
    }

    @Test
    void nameOfNoWorkIsRefused() {
        StringWriter errors = new StringWriter();

        assertThat(Report.commandLine().setErr(new PrintWriter(errors)).execute("--quick", "dragons"))
                .isEqualTo(2);
        assertThat(errors.toString()).startsWith("No work's name in those tables contains [dragons]");
    }

    private static Contender contender(String name, double bytes, double first, double second, double third) {
        return new Contender(name, () -> new Reading("42", List.of(first, second, third), bytes, 16));
    }
}
