package dev.scenewire.generator.wrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RollbackCheckTest extends WorkspaceTest {
    private static final String NET = "import dev.scenewire.*; import dev.scenewire.net.*; ";
    private static final String OTHER_FIXES = ", restore it in onRollback(), or change it only if isHost() or"
            + " !network().isReplaying(); if it need not roll back, declare it transient";
    private static final String VECTOR = """
            static class Vec { float x; Vec next; void set(float to) { x = to; } }
            static class VecCodec implements Codec<Vec> {
                public void write(WireWriter out, Vec value) {}
                public Vec read(WireReader in) { return null; } }""";

    @Test
    void warningHasTheLineOfTheChangeAndTheFixAndTheClassIsStillWoven() throws Exception {
        module.main("", "log(new Hero().heat);").source("t.Hero", NET + """
                public class Hero extends Behaviour {
                    @Get int heat; int[] marks; @Sync(from = From.OWNER) float aim;
                    protected void onSimulate(float dt) {
                        heat++;
                        heat--;
                        marks[0] = 1;
                        aim += dt;
                    }
                }""");
        String rule = ", which a rollback does not restore, so a replay changes it again | ";

        assertThat(module.compile().weave())
                .containsExactly(
                        "t/Hero.java:4: onSimulate changes Hero.heat" + rule + "mark it @Sync(predict = true)"
                                + OTHER_FIXES,
                        "t/Hero.java:6: onSimulate changes the contents of Hero.marks" + rule
                                + "keep that state in @Sync(predict = true) fields" + OTHER_FIXES,
                        "t/Hero.java:7: onSimulate changes Hero.aim" + rule
                                + "replace 'from = From.OWNER' with 'predict = true'" + OTHER_FIXES);
        assertThat(module.run()).containsExactly("heat?", "0");
        assertThat(module.weave()).as("from the woven classes").hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 17, 25})
    void findsEachWayOfChangingAField(int release) throws Exception {
        module.release(release);

        assertThat(reported("""
                        long a; double b; static int c; String d; int e, f, g, h, i, j, k, l, m;
                        protected void onSimulate(float dt) {
                            a += 2; b = b * dt; c++; d += "x";
                            helper(1L, 2.0); stat(this);
                            Hero self = this; self.g = 1;
                            Arrays.asList(1L).forEach(each -> h += each * dt);
                            Optional.empty().ifPresent(this::reference);
                            twice(() -> j++);
                            try { log(1); } catch (RuntimeException failure) { k++; } finally { l++; }
                            switch (d) { case "x": break; case "y": m++; }
                        }
                        private double helper(long wide, double wider) { e++; return wide > 0 ? helper(wide - 1, 0) : wider; }
                        static void stat(Hero hero) { hero.f++; }
                        void reference(Object any) { i++; }
                        void twice(Runnable task) { task.run(); task.run(); }"""))
                .containsExactlyInAnyOrder("a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m");
    }

    @Test
    void findsChangesInPlace() throws Exception {
        assertThat(reported("""
                        final long[] a = {0}; int[][] b; Vec c, d; List<String> e; Map<String, Long> f; Random g;
                        int[] h, i, source; Deque<String> j; @Sync Vec k; List<String> read;
                        @Sync(from = From.OWNER) final SyncList<String> l = new SyncList<>();
                        protected void onSimulate(float dt) {
                            a[0]++; int[] row = b[1]; row[2] = 3; c.next.x += dt; d().x = 1;
                            e.add(""); f.merge("", 1L, Long::sum); g.nextFloat();
                            Arrays.fill(h, 0); System.arraycopy(source, 0, i, 0, 1);
                            read.forEach(j::push); k.x++; l.clear();
                            int[] copy = source.clone(); copy[0] = read.size(); new ArrayList<>(read).clear();
                        }
                        Vec d() { return d; }""" + VECTOR))
                .containsExactlyInAnyOrder("a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l");
    }

    @Test
    void isQuietOnFieldsThatRollBackOrNeedNot() throws Exception {
        assertThat(reported("""
                        @Sync(predict = true) float x; @PlayerInput float move; @Sync int score;
                        @Sync final SyncList<String> log = new SyncList<>();
                        transient int frames; transient int[] scratch; float cached; Vec body, shape; int unrelated, calls;
                        Hero other; Hero[] others; int forgotten;
                        protected void onSimulate(float dt) {
                            x += move; move = 0; score++; log.add(""); frames++; scratch[0]++;
                            cached = x; body.x = x; shape.x = x; other.x++; others[0].x++; shout();
                            setEnabled(true); emit("moved"); new Vec().x = 1; forgotten++;
                        }
                        protected void onRollback() { restore(); body.set(x); log(forgotten); if (isHost()) forgotten = 0; }
                        void restore() { cached = x; shape.x = x; }
                        protected void onUpdate(float dt) { unrelated++; }
                        @Rpc.Broadcast void shout() { calls++; }""" + VECTOR)).containsExactly("forgotten");
    }

    @Test
    void isQuietWhereAClientsReplayCannotGo() throws Exception {
        assertThat(reported("""
                        int n, reached; boolean fire;
                        protected void onSimulate(float dt) {
                            if (isHost()) n++;
                            if (network().isHost() && fire) change();
                            if (fire & isHost()) n++;
                            if (!network().isReplaying()) n++;
                            if (isHost() || !network().isReplaying()) n++;
                            if (network().isReplaying()) log(1); else n++;
                            boolean live = !network().isReplaying();
                            for (int i = 0; i < 3; i++) { if (live) n++; }
                            if (isLive()) n++;
                            changeIf(live); onHost(() -> n++); leavesEarly();
                            Arrays.asList(1).forEach(each -> { if (live) n++; });
                            network().asSeenBy(owner(), this::change);
                            Runnable task = () -> n++;
                            network().asSeenBy(owner(), task);
                            reached++;
                            if (!isHost()) return;
                            try { n++; } finally { n--; }
                        }
                        void change() { n++; }
                        boolean isLive() { return !network().isReplaying(); }
                        void changeIf(boolean wanted) { if (wanted) n++; }
                        void onHost(Runnable task) { if (isHost()) task.run(); }
                        void leavesEarly() { if (network().isReplaying()) return; n++; }""")).containsExactly("reached");
    }

    @Test
    void guardThatAReplayCanPassHidesNothing() throws Exception {
        assertThat(reported("""
                        int a, b, c, d, e, f, g, h; boolean fire;
                        protected void onSimulate(float dt) {
                            if (!isHost()) a++;
                            if (isHost() || fire) b++;
                            if (network().isReplaying()) c++;
                            if (isOwner()) d++;
                            changeIf(isHost()); changeIf(fire);
                            boolean later = isHost();
                            for (int i = 0; i < 2; i++) { if (later) f++; if (i != 0) g++; later = true; }
                            network().asSeenBy(owner(), this::change); change();
                        }
                        void changeIf(boolean wanted) { if (wanted) e++; }
                        void change() { h++; }""")).containsExactlyInAnyOrder("a", "b", "c", "d", "e", "f", "g", "h");
    }

    @Test
    void followsInheritedAndOverridingMethodsAndWarnsOnceOfEachChange() throws Exception {
        module.source("t.Base", NET + """
                        public abstract class Base extends Behaviour {
                            int shared, restored, replaced, inherited, hidden;
                            protected void onSimulate(float dt) { shared++; restored++; step(); secret(); }
                            void step() { replaced++; }
                            private void secret() {}
                            protected void onRollback() { restore(); }
                            abstract void restore();
                        }""")
                .source("t.Turning", "public interface Turning { void turn(int by); default void spin() { turn(1); } }")
                .source("t.Knight", """
                        public class Knight extends Base implements Turning { int angle;
                            void step() { inherited++; spin(); }
                            public void turn(int by) { angle += by; }
                            void secret() { hidden++; }
                            void restore() { restored = 0; } }""")
                .source("t.Archer", """
                        public class Archer extends Base {
                            protected void onSimulate(float dt) { super.onSimulate(dt); }
                            void step() {}
                            void restore() { restored = 0; } }""");

        assertThat(placesAndFields())
                .containsExactly(
                        "t/Base.java:3 Base.shared", "t/Knight.java:2 Base.inherited", "t/Knight.java:3 Knight.angle");
    }

    @Test
    void changeInALibraryIsPlacedAtTheGamesCall() throws Exception {
        Workspace library = new Workspace(temp.resolve("library")).source("lib.Engine", NET + """
                public abstract class Engine extends Behaviour {
                    int ticks, heat; @Sync(predict = true) int fuel; @Sync(from = From.OWNER) int gear;
                    protected void onSimulate(float dt) { ticks++; }
                    protected void burn() { heat++; fuel--; gear++; }
                }""");
        assertThat(library.compile().weave()).singleElement().asString().contains("Engine.ticks");
        module.classPath.add(library.classes());
        module.source("t.Car", """
                public class Car extends lib.Engine {
                    protected void onSimulate(float dt) {
                        burn(); } }""").source("t.Cart", "public class Cart extends lib.Engine {}");

        assertThat(placesAndFields()).containsExactly("t/Car.java:3 Engine.gear", "t/Car.java:3 Engine.heat");
    }

    @Test
    void methodOfTheSameNameOutsideABehaviourIsNotChecked() throws Exception {
        module.source("t.Plain", "public class Plain { int n; void onSimulate(float dt) { n++; } }");

        assertThat(module.compile().weave()).isEmpty();
    }

    @Test
    @Timeout(120)
    void endsOnEndlessRecursionLongChainsAndManyFlags() throws Exception {
        String chain = IntStream.range(0, 3000)
                .mapToObj(i -> "void m" + i + "() { m" + (i + 1) + "(); }")
                .collect(Collectors.joining());
        String flags = IntStream.range(0, 40).mapToObj(i -> "p" + i).collect(Collectors.joining(", "));
        String shifted = flags.substring("p0, ".length());

        assertThat(reported("""
                        int n;
                        protected void onSimulate(float dt) { nest(() -> {}); m0(); flags(%s); n++; }
                        void nest(Runnable inner) { nest(() -> inner.run()); }
                        void flags(%s) { flags(%s, true); flags(%3$s, false); }
                        void m3000() {}""".formatted(flags.replaceAll("p\\d+", "true"), flags.replace("p", "boolean p"), shifted)
                        + chain))
                .containsExactly("n");
    }

    /** The names of the fields that the build reports in a behaviour with these members. */
    private List<String> reported(String members) throws Exception {
        module.source("t.Hero", NET + "public class Hero extends Behaviour { " + members + "}");
        return placesAndFields().stream()
                .map(found -> found.replaceFirst("\\S+ Hero\\.", ""))
                .toList();
    }

    private List<String> placesAndFields() throws Exception {
        return module.compile().weave().stream()
                .map(found -> found.replaceFirst(": onSimulate changes (?:the contents of )?([\\w.]+),.*", " $1"))
                .toList();
    }
}
