package dev.scenewire.generator.wrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkMisuseTest extends WorkspaceTest {
    private static final String NET = "import dev.scenewire.*; import dev.scenewire.net.*; ";
    private static final String VECTOR = """
            static class Vec { float x; }
            static class VecCodec implements Codec<Vec> {
                public void write(WireWriter out, Vec value) {}
                public Vec read(WireReader in) { return null; } }""";

    private List<String> errorsOf(String members) throws Exception {
        module.source("t.Hero", NET + "public class Hero<T> extends Behaviour { " + members + "}");
        return module.compile().weave().stream()
                .map(error -> error.replace("t/Hero.java:", ""))
                .toList();
    }

    @Test
    void typeThatCannotTravelNamesTheAlternative() throws Exception {
        assertThat(errorsOf("""
                        @Sync List<String> list;
                        @Sync Map<String, String> map;
                        @Sync int[] array;
                        @Sync final Set<String> fixed = Set.of();
                        @Sync Thread foreign;
                        @Sync Stats own; static class Stats {}
                        @Sync T vague;
                        @Sync Bag bag; record Bag(HashSet<String> items) {}
                        @Sync Node node; record Node(Node next) {}
                        @Sync final SyncList<SyncList<String>> nested = null;
                        @Sync final SyncList raw = null;
                        @Rpc.Host void many(String... words) {}
                        """))
                .containsExactly(
                        "1: the @Sync field Hero.list needs the type List<String>, which cannot travel | use a final SyncList as the field's own type, or write a class that implements Codec<List<String>>",
                        "2: the @Sync field Hero.map needs the type Map<String, String>, which cannot travel | use a final SyncMap as the field's own type, or write a class that implements Codec<Map<String, String>>",
                        "3: the @Sync field Hero.array needs the type int[], which cannot travel | use a final SyncList as the field's own type, or write a class that implements Codec<int[]>",
                        "4: @Sync cannot wrap Hero.fixed, which is final and so cannot take a received value | remove 'final' or, for a collection, declare it as a SyncList, SyncSet or SyncMap",
                        "5: the @Sync field Hero.foreign needs the type Thread, which cannot travel | write a class that implements Codec<Thread>",
                        "6: the @Sync field Hero.own needs the type Hero.Stats, which cannot travel | make it a record, or write a class that implements Codec<Hero.Stats>",
                        "7: the @Sync field Hero.vague needs the type T, which cannot travel | name the exact type",
                        "8: the @Sync field Hero.bag needs the type HashSet<String>, which cannot travel | write a class that implements Codec<HashSet<String>>",
                        "9: the @Sync field Hero.node needs the type Hero.Node, which contains itself | give it a class that implements Codec<Hero.Node>",
                        "10: the @Sync field Hero.nested needs the type SyncList<String>, which cannot travel | hold a plain List there, and write a Codec for that",
                        "11: the @Sync field Hero.raw needs the type SyncList, which has no type arguments | give them, as in SyncList<String>",
                        "12: the call Hero.many() needs the type String[], which cannot travel | pass a List with its type argument, or write a class that implements Codec<String[]>");
    }

    @Test
    void optionThatCannotWorkIsAnError() throws Exception {
        assertThat(errorsOf("""
                        @Sync SyncList<String> replaceable;
                        @Sync(query = true) final SyncSet<String> queried = null;
                        @Sync(precision = 0.1) int whole;
                        @Sync(precision = -1) float negative;
                        @Sync(codec = VecCodec.class) String text;
                        @Sync(validate = "check") int hosts;
                        @Sync(from = From.OWNER, validate = "check") int owners; void check(int proposed) {}
                        @Sync(from = From.OWNER, validate = "allow") final SyncList<String> notes = null;
                        @Sync @Change final SyncList<String> heard = null;
                        """ + VECTOR))
                .containsExactly(
                        "1: the @Sync field Hero.replaceable is a synced collection, which is changed and never replaced | make it final",
                        "2: the @Sync field Hero.queried has 'query', but a synced collection notices its own changes | remove 'query'",
                        "3: the @Sync field Hero.whole has a precision, but no float or double that it could round | remove the precision",
                        "4: the @Sync field Hero.negative has the precision -1.0 | give a step above 0, such as 0.01",
                        "5: the @Sync field Hero.text names Hero.VecCodec, which carries Hero.Vec and not String | name a codec for its type, or none",
                        "6: the @Sync field Hero.hosts has a validator, but only an owner's writes are validated | add 'from = From.OWNER', or remove 'validate'",
                        "7: the validator 'check' of @Sync on Hero.owners does not fit: void Hero.check(int) has other types | declare 'int check(int proposed)' in Hero",
                        "8: the validator 'allow' of @Sync on Hero.notes does not exist | declare 'boolean allow(SyncList<String> proposed)' in Hero",
                        "9: the hook 'onHeardChanged' of @Change on Hero.heard does not exist | declare 'void onHeardChanged()' in Hero");
    }

    @Test
    void inputOrPredictedFieldThatCannotWorkIsAnError() throws Exception {
        assertThat(errorsOf("""
                        @Sync(predict = true, from = From.OWNER) float x;
                        @Sync(predict = true) final SyncList<String> items = null;
                        @Sync(rewind = true) final SyncSet<String> tags = null;
                        @Sync @PlayerInput float both;
                        @PlayerInput @Change float aim; void onAimChanged() {}
                        @PlayerInput static boolean fire;
                        @PlayerInput Thread foreign;
                        @PlayerInput(precision = 0.1) int whole;
                        @PlayerInput(validate = "missing") float move;
                        @PlayerInput final int fixed = 0;
                        """))
                .containsExactly(
                        "1: the @Sync field Hero.x has 'predict', but its owner decides it and so has nothing to predict | remove 'from = From.OWNER' to let the host decide, or remove 'predict'",
                        "2: the @Sync field Hero.items is a synced collection, which has no value for each step | make it a plain collection, and write a Codec for that",
                        "3: the @Sync field Hero.tags is a synced collection, which has no value for each step | make it a plain collection, and write a Codec for that",
                        "4: Hero.both has [@Sync, @PlayerInput], but an input is no state | keep @PlayerInput, and copy the value to a @Sync field in onSimulate",
                        "5: the @PlayerInput field Hero.aim has @Change, but an input has a value for each step | remove @Change, and react in onSimulate",
                        "6: @PlayerInput is on Hero.fire, which is static and so belongs to no object | remove 'static'",
                        "7: the @PlayerInput field Hero.foreign needs the type Thread, which cannot travel | write a class that implements Codec<Thread>",
                        "8: the @PlayerInput field Hero.whole has a precision, but no float or double that it could round | remove the precision",
                        "9: the validator 'missing' of @PlayerInput on Hero.move does not exist | declare 'float missing(float proposed)' in Hero",
                        "10: @PlayerInput cannot wrap Hero.fixed, which is final and so has no writes to intercept | remove 'final' or the annotation");
    }

    @Test
    void unreliableOrInterpolatedFieldThatCannotWorkIsAnError() throws Exception {
        assertThat(errorsOf("""
                        @Sync(unreliable = true) final SyncList<String> items = null;
                        @Sync(unreliable = true) Hero<?> target;
                        @Sync(interpolate = true) int whole;
                        @Sync(interpolate = true, query = true) Vec rough;
                        @Sync(interpolate = true) final SyncList<Float> path = null;
                        @Sync(interpolate = true) Aim aim; record Aim(Player at, float force) {}
                        @Sync(angle = Angle.DEGREES) float heading;
                        @Sync(interpolate = true, angle = Angle.RADIANS) Float boxed;
                        @Sync(interpolate = true, unreliable = true) Pose fine; record Pose(int frame, double x) {}
                        """ + VECTOR))
                .containsExactly(
                        "1: the @Sync field Hero.items is 'unreliable', but a synced collection needs every one of its changes | remove 'unreliable'",
                        "2: the @Sync field Hero.target is 'unreliable' and holds a reference, which could overtake what it refers to | give the reference a field of its own, without 'unreliable'",
                        "3: the @Sync field Hero.whole has 'interpolate', but nothing in it can move smoothly | make it a float or a double, or remove 'interpolate'",
                        "4: the @Sync field Hero.rough has 'interpolate', but nothing in it can move smoothly | let Hero.VecCodec implement SmoothCodec<Hero.Vec>",
                        "5: the @Sync field Hero.path has 'interpolate', but a synced collection has no values in between | remove 'interpolate'",
                        "6: the @Sync field Hero.aim has 'interpolate' and holds a reference | give the reference a field of its own, without 'interpolate'",
                        "7: the @Sync field Hero.heading has an 'angle', which only interpolation heeds | add 'interpolate = true'",
                        "8: the @Sync field Hero.boxed has an 'angle', but is no float or double | give the angle a field of its own, or turn it in a SmoothCodec");
    }

    @Test
    void memberThatCannotBeSharedIsAnError() throws Exception {
        assertThat(errorsOf("""
                        @Sync static int count;
                        @Rpc.Host int answer() { return 1; }
                        @Rpc.Owner static void lone() {}
                        @Rpc.Host @Rpc.Broadcast void both() {}
                        static class Plain { @Sync int health; }
                        @Rpc.Broadcast Reply<String> poll() { return null; }
                        @Rpc.Host Reply raw() { return null; }
                        @Rpc.Owner(unreliable = true) Reply<String> guess() { return null; }
                        @Rpc.Host Reply<Thread> worker() { return null; }
                        """))
                .containsExactly(
                        "1: @Sync is on Hero.count, which is static and so belongs to no object | remove 'static'",
                        "2: @Rpc.Host is on Hero.answer(), which returns a value, but a call does not wait for one | return Reply<Integer> by Reply.of(value), or make it void",
                        "3: @Rpc.Owner is on Hero.lone(), which is static and so belongs to no object | remove 'static'",
                        "4: Hero.both() has [@Rpc.Host, @Rpc.Broadcast], but a call has one kind | keep one",
                        "5: @Sync is on Hero.Plain.health, but Hero.Plain is no Behaviour | move it to a class that extends Behaviour",
                        "6: @Rpc.Broadcast is on Hero.poll(), which returns a value, but a broadcast runs on many peers | make it void, or ask each player with an @Rpc.Owner call that returns a Reply",
                        "7: @Rpc.Host is on Hero.raw(), whose Reply has no type argument | give it, as in Reply<String>",
                        "8: @Rpc.Owner is on Hero.guess(), which returns a Reply, but an unreliable call may never arrive | remove 'unreliable', or make it void",
                        "9: the call Hero.worker() needs the type Thread, which cannot travel | write a class that implements Codec<Thread>");
    }

    @Test
    void codecMustBeTheOnlyOneOrChosenAndMustBeMakeable() throws Exception {
        assertThat(errorsOf("""
                        @Sync(query = true) Vec either;
                        @Sync(query = true, codec = Other.class) Vec unmakeable;
                        @Sync(query = true, codec = VecCodec.class) Vec chosen;
                        static class Other extends VecCodec { Other(int digits) {} }
                        """ + VECTOR))
                .containsExactly(
                        "1: the @Sync field Hero.either needs the type Hero.Vec, which has several codecs, [Hero.Other, Hero.VecCodec] | choose one with @Sync(codec = ...)",
                        "2: the @Sync field Hero.unmakeable needs the type Hero.Vec, which has the codec Hero.Other, which cannot be made from there | make Hero.Other a public, static class with a public constructor without arguments");
    }

    @Test
    void adviceForAListInsideAnItemWorksWhenFollowed() throws Exception {
        String members =
                "@Sync final SyncList<Bag> bags = null; @Sync final SyncMap<String, List<String>> shelves = null;"
                        + " record Bag(List<String> items) {}";
        assertThat(errorsOf(members))
                .hasSize(2)
                .allMatch(error -> error.endsWith("| write a class that implements Codec<List<String>>"));

        assertThat(errorsOf(members + codecOf("List<String>"))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        false | UUID              |
        false | java.time.Instant |
        false | It                | static final class It { final int a = 0; final String b = ""; final UUID c = null; final It next = null; }
        false | It<String>        | record It<V>(V value) {}
        false | It                | sealed interface It {} record One(int a) implements It {} enum Two implements It { A }
        true  | It                | static final class It { final List<String> items = null; }
        true  | It                | static final class It { final int[] items = null; }
        true  | It                | static final class It { transient int cache; }
        true  | It                | static class It { final int a = 0; }
        true  | It                | interface It {}
        true  | It<Date>          | record It<V>(V value) {}
        true  | It                | record It(Inner inner) {} record Inner(StringBuilder text) {}
        true  | It                | static final class It extends Base {} static class Base { private int a; }
        true  | It                | sealed interface It {} record One(int a) implements It {} record Two(BitSet b) implements It {}
        true  | int[]             |
        """)
    void typeWithACodecIsComparedEachTickUnlessItIsProvablyImmutable(boolean compared, String type, String classes)
            throws Exception {
        assertThat(errorsOf("@Sync " + type + " value; " + Objects.toString(classes, "") + codecOf(type)))
                .isEmpty();

        byte[] woven = Base64.getDecoder().decode(module.output().get("t/Hero.class"));
        assertThat(new String(woven, StandardCharsets.ISO_8859_1).contains("replaced"))
                .isEqualTo(compared);
    }

    private static String codecOf(String type) {
        return " static class ItsCodec implements Codec<%1$s> { public void write(WireWriter out, %1$s value) {} public %1$s read(WireReader in) { return null; } }"
                .formatted(type);
    }

    @Test
    void keyNeedsEquals() throws Exception {
        assertThat(errorsOf("@Sync final SyncSet<Vec> keys = null; @Sync final SyncMap<String, Vec> values = null;"
                        + VECTOR.replace("float x;", "")))
                .containsExactly(
                        "1: the @Sync field Hero.keys needs the type Hero.Vec, which is a key but has no equals, so a reader could never find one again | give it equals and hashCode, or make it a record");
    }

    @Test
    void overrideWithoutTheAnnotationIsWovenWithAWarning() throws Exception {
        module.main("", "new Hero.Knight().drink();");

        assertThat(errorsOf("""
                        @Call @Rpc.Host void drink() {} @Rpc.Host private void hidden() {}
                        static class Knight extends Hero<String> { void drink() { super.drink(); } void hidden() {} }"""))
                .containsExactly(
                        "2: Hero.Knight.drink() overrides an @Rpc method without the annotation, so its own body runs only at the caller | give it the same annotation");
        assertThat(module.run()).containsExactly("Hero.drink[]");
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 17, 25})
    void wovenBehaviourVerifiesWeavesTheSameTwiceAndWorksOutsideAWorld(int release) throws Exception {
        module.release(release)
                .source("t.Hero", NET + """
                        public class Hero extends Behaviour {
                            @Put @Get @Sync(from = From.OWNER, precision = 0.5, validate = "check") @Change double x;
                            @Sync @Change final SyncMap<String, Long> gold;
                            Hero() { this(true); }
                            Hero(boolean early) { gold = new SyncMap<>(); if (early) { return; } x = 9; }
                            @Call @Rpc.Broadcast synchronized void go(long far, double fast) { x = far * fast; }
                            static float check(double proposed) { return 0; }
                            void onXChanged(double before, double now) { log(before + ">" + now); }
                            void onGoldChanged() { log(gold); }
                        }""")
                .main("", "Hero hero = new Hero(); hero.go(3, 0.5); hero.gold.put(\"a\", 1L);");

        assertThat(module.buildAndRun()).containsExactly("Hero.go[3, 0.5]", "x=1.5", "0.0>1.5", "{a=1}");
        Map<String, String> once = module.output();
        assertThat(module.weave()).isEmpty();
        assertThat(module.output()).isEqualTo(once);
    }
}
