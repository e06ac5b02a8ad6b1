package dev.scenewire.generator.wrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavedMisuseTest extends WorkspaceTest {
    private static final String IMPORTS = "import dev.scenewire.*; import dev.scenewire.net.*; ";

    private List<String> problemsOf(String members) throws Exception {
        module.source("t.Hero", IMPORTS + "public class Hero extends Behaviour { " + members + "}");
        return module.compile().weave().stream()
                .map(error -> error.replace("t/Hero.java:", ""))
                .toList();
    }

    @Test
    void misuseNamesItsFix() throws Exception {
        assertThat(problemsOf("""
                        @Saved static int shared;
                        @Saved final String fixed = "";
                        @Saved @Sync int both;
                        @Saved @PlayerInput int input;
                        @Saved Thread foreign;
                        @Saved TreeSet<String> sorted;
                        @Saved List raw;
                        @Saved(moment = true) float when;
                        @Saved(was = "Hero.a") int dotted;
                        @Saved(was = "same") int same;
                        @Saved(was = "old") int one; @Sync(was = "old") int two;
                        @Sync(saved = false, was = "x") int unsaved;
                        @Sync List<String> onlyOneError;
                        static class Plain { @Saved int x; }
                        @Saved static class Marked {}
                        record Item(@Saved int x) {}
                        enum Kind { @Saved(was = "B") A, B }"""))
                .containsExactlyInAnyOrder(
                        "1: the @Saved field Hero.shared is static, and so belongs to no object | remove 'static'",
                        "2: the @Saved field Hero.fixed is final, and so cannot take a saved value | remove 'final'",
                        "3: the @Saved field Hero.both has @Sync, which saves it already | remove @Saved, and move any 'was' to @Sync",
                        "4: the @Saved field Hero.input is a player's input, and players are not saved | remove @Saved",
                        "5: the @Saved field Hero.foreign needs the type Thread, which cannot be saved | write a class that implements Codec<Thread>",
                        "6: the @Saved field Hero.sorted needs the type TreeSet<String>, which a save cannot make | declare it as a List, Set or Map, or as a final field's own type, which is filled in place",
                        "7: the @Saved field Hero.raw needs the type List, which has no type arguments | give them, as in List<String>",
                        "8: the @Saved field Hero.when is a 'moment', but is no double | make it a double, as network().time() is",
                        "9: Hero.dotted was \"Hero.a\", which is no simple name | give the name alone, without its class or package",
                        "10: Hero.same was \"same\", as it still is | remove that name",
                        "11: Hero.two was \"old\", but that name is given twice | keep one, and use Migration.convert to give a saved value to several fields",
                        "12: the @Sync field Hero.unsaved has 'was', but is not saved | remove 'was', and drop the former name in a Migration",
                        "13: the @Sync field Hero.onlyOneError needs the type List<String>, which cannot travel | use a final SyncList as the field's own type, or write a class that implements Codec<List<String>>",
                        "14: the @Saved field Hero.Plain.x is in a class that is no Behaviour | move it to a class that extends Behaviour",
                        "15: @Saved is on Hero.Marked, which is no Behaviour | remove it, and mark the behaviour's field that holds the value",
                        "16: @Saved is on Hero.Item.x, where it can only give former names | give it 'was' and nothing else, or remove it",
                        "17: Hero.Kind.A was [B], but another constant has that name now | give the other constant a name that no save has");
    }

    @Test
    void keyThatCannotBeSavedIsOnlyAWarning() throws Exception {
        module.main("", """
                log(dev.scenewire.MemoryKey.<Object>persistent("plain", 1));
                try { new Hero(); } catch (IllegalArgumentException refusal) { log(refusal.getMessage().substring(0, 55)); }""");
        assertThat(problemsOf("""
                        final MemoryKey<Thread> thread = MemoryKey.persistent("thread", new Thread());
                        MemoryKey<List<Hero>> heroes() { return MemoryKey.persistent("heroes", List.of()); }
                        Runnable later = () -> MemoryKey.persistent("later", new Thread());
                        static { if (Boolean.getBoolean("never")) { MemoryKey.persistent("early", new Thread()); } }"""))
                .hasSize(4)
                .contains(
                        "1: the persistent key in Hero.thread needs the type Thread, which cannot be saved | write a class that implements Codec<Thread>",
                        "2: the persistent key in Hero.heroes() holds an object or a player, which memory outlives | keep a name in its place");
        assertThat(module.run())
                .containsExactly(
                        "persistent key 'plain' (java.lang.Integer)",
                        "The persistent key 'thread' (java.lang.Thread) needs a ");
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 17})
    void wovenClassesVerifyAndWeaveTheSameTwice(int release) throws Exception {
        module.release(release).source("t.Hero", IMPORTS + """
                        public class Hero extends Behaviour {
                            enum Kind { A }
                            interface Keys { MemoryKey<Kind[]> KINDS = MemoryKey.persistent("kinds", new Kind[] {Kind.A}); }
                            @Put @Saved private long gold; @Saved final Map<Kind, int[][]> map = new HashMap<>();
                            static Object keyOf(long skipped, Kind kind) { return MemoryKey.persistent("kind", kind); }
                        }""").main("", """
                        new Hero(); log(Hero.keyOf(0, Hero.Kind.A));
                        log(new dev.scenewire.Memory().get(Hero.Keys.KINDS)[0]);""");
        assertThat(module.buildAndRun()).containsExactly("persistent key 'kind' (Kind)", "A");
        Map<String, String> once = module.output();
        assertThat(module.weave()).isEmpty();
        assertThat(module.output()).isEqualTo(once);
    }
}
