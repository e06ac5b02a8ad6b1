package dev.scenewire.generator.wrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MisuseTest extends WorkspaceTest {
    private List<String> errorsOf(String members) throws Exception {
        Map<String, String> before = module.main(members, "").compile().output();
        List<String> errors = module.weave();
        assertThat(module.output()).isEqualTo(before);
        return errors.stream().map(error -> error.replace("t/Main.java:", "")).toList();
    }

    @Test
    void wrapperOnWhatItCannotWrapIsAnErrorAtItsLine() throws Exception {
        assertThat(errorsOf("""
                        @Put final int fixed = new Random().nextInt();
                        @Get static final int LIMIT = 1;
                        abstract static class Shape { void draw(int n) {}
                            @Call abstract void draw(long n); }
                        @Call native void foreign();
                        @Call int field;
                        @Put int result(int x) { return x; }
                        @Get void nothing() {}
                        @Put Main(int x) {}
                        void take(@Put int x) {}
                        @Call static class Whole {}
                        record Point(@Put int x) {}
                        """))
                .containsExactly(
                        "1: @Put cannot wrap Main.fixed, which is final and so has no writes to intercept | remove 'final' or the annotation",
                        "2: @Get cannot wrap Main.LIMIT, a constant that the compiler copies into its readers | remove 'final', or give it its value in a constructor or an initialiser block",
                        "4: @Call cannot wrap Main.Shape.draw(), which is abstract and so has no body | put it on each implementation: an override needs its own annotation",
                        "5: @Call cannot wrap Main.foreign(), which is native | put it on a Java method that calls this one",
                        "6: @Call cannot wrap Main.field | put it on a method",
                        "7: @Put cannot wrap Main.result() | put it on a field or a void method with one parameter",
                        "8: @Get cannot wrap Main.nothing() | put it on a field or a method with a result and no parameters",
                        "9: @Put cannot wrap a constructor | put it on a field or a void method with one parameter",
                        "10: @Put is on a parameter of Main.take(), but parameters are not wrapped | put it on the method, or on the field that takes the value",
                        "11: @Call is on the type Main.Whole, but a wrapper marks one field or method | put it on each member that it is meant for",
                        "12: @Put cannot wrap Main.Point.x, which is final and so has no writes to intercept | remove 'final' or the annotation");
    }

    @Test
    void wrongScopeOrAnAnnotationThatCouldNeverWorkIsAnError() throws Exception {
        assertThat(errorsOf("""
                        @CodeGenerator(value = Wrap.METHOD, callback = "t.Rules.call", scope = Scope.INSTANCE) @interface Own {}
                        @CodeGenerator(value = Wrap.METHOD, callback = "t.Rules.call", scope = Scope.STATIC) @interface All {}
                        @Own static void f() {}
                        @All void g() {}
                        @CodeGenerator(value = Wrap.METHOD, callback = "x") @Retention(RetentionPolicy.SOURCE) @interface Gone {}
                        @CodeGenerator(value = Wrap.METHOD, callback = "x") @Target(ElementType.TYPE_USE) @interface Typed {}
                        """))
                .containsExactly(
                        "3: @Main.Own is for instance members, but Main.f() is static | change the member, or the scope in the annotation's @CodeGenerator",
                        "4: @Main.All is for static members, but Main.g() is not static | change the member, or the scope in the annotation's @CodeGenerator",
                        "5: the wrapper @Main.Gone has SOURCE retention, so the weaver cannot see where it is used | remove its @Retention, or make it CLASS or RUNTIME",
                        "6: the wrapper @Main.Typed targets [TYPE_USE], but only fields and methods are wrapped | make its @Target FIELD, METHOD or both");
    }

    @Test
    void missingOrMistypedCallbackPrintsTheSignatureNeeded() throws Exception {
        module.source("t.A", wrapper("A", "METHOD", "around"))
                .source("t.B", wrapper("B", "PROPERTY_SET", "Rules.put"))
                .source("t.C", wrapper("C", "PROPERTY_GET", "u.Shy.get"))
                .source("u.Shy", "public class Shy { static <T> T get(WrappedPropertyGet<T> p) { return null; } }");
        assertThat(errorsOf("""
                        @A List<String> names(int a, String... b) { return null; }
                        @B long x;
                        @C int y;
                        static class Tie { @A void f(String a, String b) {}
                            void around(WrappedMethod<Void> m, Object a, String b) {} void around(WrappedMethod<Void> m, String a, Object b) {} }
                        static class Still { @A static int f() { return 0; } int around(WrappedMethod<Integer> m, Object... a) { return 0; } }
                        @Change int hp;
                        @Change("moved") float z; void moved(int before, int now) {}
                        """))
                .containsExactly(
                        "1: the callback 'around' of @A on Main.names() does not exist | declare 'List<String> around(WrappedMethod<List<String>> wrapped, int arg1, String[] arg2)' in Main",
                        "2: the callback 'Rules.put' of @B on Main.x is in no class: there is no Rules | give the class's full name, with its package, and declare 'public static void put(WrappedPropertySet<Long> wrapped)' there",
                        "3: the callback 'u.Shy.get' of @C on Main.y does not fit: T Shy.get(WrappedPropertyGet<T>) is not accessible from Main | declare 'public static int get(WrappedPropertyGet<Integer> wrapped)' in Shy",
                        "4: the callback 'around' of @A on Main.Tie.f() is ambiguous: void Main.Tie.around(WrappedMethod<Void>, Object, String) and void Main.Tie.around(WrappedMethod<Void>, String, Object) fit equally well | remove one, or declare 'void around(WrappedMethod<Void> wrapped, String arg1, String arg2)' in Main.Tie",
                        "6: the callback 'around' of @A on Main.Still.f() does not fit: int Main.Still.around(WrappedMethod<Integer>, Object...) is not static | declare 'static int around(WrappedMethod<Integer> wrapped)' in Main.Still",
                        "7: the hook 'onHpChanged' of @Change on Main.hp does not exist | declare 'void onHpChanged(int before, int now)' or 'void onHpChanged()' in Main",
                        "8: the hook 'moved' of @Change on Main.z does not fit: void Main.moved(int, int) has other types | declare 'void moved(float before, float now)' or 'void moved()' in Main");
    }

    @Test
    void classThatCannotBeWovenFailsByName() throws Exception {
        assertThat(errorsOf("static class Clash { @Call void f() {} void f$original() {} }"))
                .singleElement()
                .asString()
                .startsWith("t/Main$Clash.class")
                .contains("f$original()");
    }

    @Test
    void whatWovenCodeCouldNotReachIsAnErrorUnlessItIsNoWrappersBusiness() throws Exception {
        String hidden = "{ Level value() default Level.LOW; }";
        module.source("u.Level", "enum Level { LOW }")
                .source("u.Lint", "public @interface Lint " + hidden)
                .source("u.Note", wrapper("Note", "METHOD", "t.Rules.call").replace("{}", hidden))
                .source("u.Open", "public class Open implements Shut {} interface Shut { @t.Get Object X = 1; }");
        assertThat(errorsOf("""
                        @Call @u.Lint void fine() {}
                        @u.Note void f() {}
                        static class Reader { Object x = u.Open.X; }
                        """))
                .containsExactly(
                        "2: @Note on Main.f() needs u.Level, which is not accessible from there | make Level public",
                        "3: this class reads the wrapped field Shut.X, whose interface it has no access to | make that interface public");
    }

    @Test
    void callbackThatWouldFailWhenItRunsIsRefused() throws Exception {
        module.source("t.A", wrapper("A", "METHOD", "around"));
        assertThat(errorsOf("""
                        @Change Integer n; void onNChanged(int before, int now) {}
                        @A Object around(WrappedMethod<?> m, Object... a) { return null; }
                        static class Hiding<N extends Number> { void around(WrappedMethod<Void> m, N n) {}
                            @A <N extends CharSequence> void f(N n) {} @A void g(N n) {} }
                        static class Raw extends Hiding { @A void h(String s) {} @A void h(Long l) {} }
                        static class Outer<X extends Comparable<X>> { class Inner { @A void f(List<X> xs) {}
                            void around(WrappedMethod<Void> m, List<? extends Comparable<?>> xs) {} } }
                        """))
                .map(error -> error.replaceAll(" the .* on | does not fit.*", ""))
                .containsExactly("1:Main.n", "2:Main.around()", "4:Main.Hiding.f()", "5:Main.Raw.h()");
    }

    @Test
    void errorIsAtTheRightOneOfSeveralLookAlikes() throws Exception {
        assertThat(errorsOf("""
                        <N extends Number> void f(N n) {}
                        @Get <C extends CharSequence> void f(C c) {}
                        void one() { interface L { void g(); } }
                        void two() { interface L { @Call void g(); } }
                        record R(@Get int x) {
                            R(@Get String s) { this(1); } }
                        Object a = new Object() { int x; };
                        Object b = new Object() { @Call int x; };
                        """))
                .map(error -> error.substring(0, error.indexOf(" |")))
                .containsExactly(
                        "2: @Get cannot wrap Main.f()",
                        "4: @Call cannot wrap Main.L.g(), which is abstract and so has no body",
                        "6: @Get is on a parameter of Main.R.<init>(), but parameters are not wrapped",
                        "8: @Call cannot wrap Main$2.x");
    }

    @Test
    void orderThatCannotBeKnownIsRefused() throws Exception {
        module.source("t.Kept", "@Retention(RetentionPolicy.RUNTIME) " + wrapper("Kept", "METHOD", "t.Rules.call"))
                .main(
                        "Object a = new Object() { @Kept @Call void f() {} }, b = new Object() { @Call @Kept void f() {} };",
                        "");
        assertThat(module.compile().weave()).hasSize(2).allMatch(error -> error.contains("several such classes"));
        module.main("\n@Kept @Call void f() {}", "").compile();
        Files.delete(module.fileOf("t.Main"));
        assertThat(module.weave())
                .singleElement()
                .asString()
                .startsWith("t/Main.java:2: the order of [@Kept, @Call] on Main.f() is not in the class file");
    }

    @Test
    void useOfALibraryThatMissedTheWeaverIsRefusedUntilItIsWoven() throws Exception {
        module.source("t.Lamp", "public class Lamp { @Put public int watts; @Call public void shine() {} }")
                .compile();
        Workspace game = new Workspace(temp.resolve("game")).main("", "Lamp l = new Lamp(); l.watts = 60; l.shine();");
        game.classPath.add(module.classes());
        assertThat(game.compile().weave())
                .singleElement()
                .asString()
                .contains("classes:0: t.Lamp is not woven, so the wrappers on Lamp.watts never run");
        assertThat(module.weave()).isEmpty();
        assertThat(game.buildAndRun()).containsExactly("watts=60", "Lamp.shine[]");

        Workspace between = new Workspace(temp.resolve("between"))
                .source("t.Dimmer", "public class Dimmer { static void dim(Lamp lamp) { lamp.watts = 1; } }");
        between.classPath.add(module.classes());
        game.classPath.add(between.compile().classes());
        assertThat(game.main("", "Dimmer.dim(new Lamp());").compile().weave())
                .singleElement()
                .asString()
                .contains("t.Dimmer writes Lamp.watts at Dimmer.java:1 unwoven");
        between.build();
        assertThat(game.buildAndRun()).containsExactly("watts=1");
    }
}
