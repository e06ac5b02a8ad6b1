package dev.scenewire.generator.wrap;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FieldAccessTest extends WorkspaceTest {
    @ParameterizedTest
    @ValueSource(ints = {8, 17, 25})
    void everyFormOfAccessIsWrapped(int release) throws Exception {
        module.release(release).main("""
                @Put @Get private int i; @Put long l; @Put static double d; @Put String s = "a"; @Put byte b;
                @Put char c = 'a'; @Put boolean z; @Put float f; @Put short h; @Put @Get int[] a = {1};
                class Inner { void hit() { i = 7; } }
                interface Constants { @Get Object ONE = new Integer(1); }
                static class Implementer implements Constants {}
                """, """
                Main m = new Main();
                log(m.i++); log(m.l += 1L << 40); log(--d); m.s += 1; m.b -= 1; m.c++; m.z ^= true; m.f *= -1; m.h = 3;
                m.a[0] = 2;
                m.new Inner().hit();
                ((Runnable) () -> m.i = 8).run();
                new Object() { { m.l = 9; } };
                log(Implementer.ONE);
                try { ((Main) null).i = 1; } catch (NullPointerException e) { log("null"); }
                """);
        assertThat(String.join(" ", module.buildAndRun()))
                .isEqualTo("i? i=1 0 l=1099511627776 1099511627776 d=-1.0 -1.0 s=a1 b=-1 c=b z=true f=-0.0 h=3"
                        + " a? i=7 i=8 l=9 ONE? 1 null");
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 17, 25})
    void fieldIsFoundThroughSubclassesAndHiding(int release) throws Exception {
        module.release(release)
                .source(
                        "u.Hidden",
                        "class Hidden { @t.Put public int x; @t.Put public static int n; @t.Put protected int p; }")
                .source("u.Shown", "public class Shown extends Hidden {}")
                .main("""
                        static class Heir extends u.Shown { void hit() { new Object() { { p = 3; } }; super.x = 4; } }
                        static class Hider extends u.Shown { int x; @Get static int n; }
                        """, """
                        new u.Shown().x = 1; Heir.n = 2; new Heir().hit();
                        Hider hider = new Hider();
                        hider.x = 5; Hider.n = 6; ((u.Shown) hider).x = 7;
                        log(hider.x + " " + Hider.n + " " + ((u.Shown) hider).x + " " + u.Shown.n);
                        """);
        assertThat(module.buildAndRun()).containsExactly("x=1", "n=2", "p=3", "x=4", "x=7", "n?", "5 6 7 2");
    }

    @Test
    void onlyTheDeclaringClassInitialisesDirectly() throws Exception {
        module.main("""
                static class Base {
                    @Put static int n = 1; @Put @Get int x = 2;
                    Base() { x += 1; ((Runnable) () -> x = 4).run(); }
                }
                static class Heir extends Base { static { n = 5; } Heir() { x = 6; } }
                """, "new Heir();");
        assertThat(module.buildAndRun()).containsExactly("n=5", "x?", "x=4", "x=6");
    }

    @Test
    void writeBeforeSuperPassesTheVerifier() throws Exception {
        module.release(25).main("@Put int x; Main(Main other) { x = 1; super(); }", "Main m = new Main(null); m.x++;");
        assertThat(module.buildAndRun()).containsExactly("x=2");
    }

    @Test
    void settersAndGettersAreProperties() throws Exception {
        module.main("""
                @CodeGenerator(value = Wrap.PROPERTY_SET, callback = "add")
                @CodeGenerator(value = Wrap.PROPERTY_GET, callback = "t.Rules.get") @interface Adds {}
                static void add(WrappedPropertySet<Long> p) { p.set(p.get() + p.value()); }
                long stored = 1, gold = 10; @Adds long field = 100;
                @Adds void setURL(long v) { stored = v; }
                @Adds long getURL() { return stored; }
                @Adds void setGold(long v) { gold = v; }
                @Adds void sink(long v) {}
                @Get static boolean isOn() { return true; }
                """, """
                Main m = new Main();
                m.setURL(2); m.setGold(5); m.field = 1;
                log(m.stored + " " + m.gold + " " + m.field + " " + isOn());
                try { m.sink(1); } catch (UnsupportedOperationException e) { log(e.getMessage().substring(0, 29)); }
                """);
        assertThat(module.buildAndRun())
                .containsExactly("URL?", "field?", "on?", "3 15 101 true", "The property 'sink' of t.Main");
    }

    @Test
    void setterFindsTheGetterOfAGenericAncestor() throws Exception {
        module.main("""
                @CodeGenerator(value = Wrap.PROPERTY_SET, callback = "show") @interface Shown {}
                static class Box<V> { V held; V getItem() { return held; } void show(WrappedPropertySet<V> p) { log(p.get()); } }
                static class Words extends Box<String> { { held = "old"; } @Shown void setItem(String s) {} }
                """, "new Words().setItem(null);");
        assertThat(module.buildAndRun()).containsExactly("old");
    }

    @Test
    void recordsWrittenAccessorHasWrappersOfItsOwn() throws Exception {
        module.main("record Point(@Get int x) { @Get public int x() { log(0); return x; } }", "new Point(1).x();");
        assertThat(module.buildAndRun()).containsExactly("x?", "0", "x?");
    }

    @Test
    void recordComponentIsWrappedOnce() throws Exception {
        module.main(
                "record Point(@Get int x, @Call int y) {}", "Point p = new Point(1, 2); log(p.x() + p.y()); log(p);");
        assertThat(module.buildAndRun()).containsExactly("x?", "Point.y[]", "3", "Point[x=1, y=2]");
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 17, 25})
    void changeHookRunsAfterEachWriteThatChangesTheValue(int release) throws Exception {
        module.release(release).main("""
                @CodeGenerator(value = Wrap.PROPERTY_SET, callback = "cap", priority = Integer.MIN_VALUE) @interface Cap {}
                void cap(WrappedPropertySet<Integer> p) { if (p.value() >= 0) p.set(Math.min(9, p.value())); }
                @Change @Cap int hp = 1;
                private void onHpChanged(int before, int now) { log(before + ">" + now + "=" + hp); }
                void onHpChanged() { log("never"); }
                @Change("any") static double d; @Change("any") long l; @Change("any") float f; @Change("any") String s;
                static long any(Object before, Object now) { log(before + ">" + now); return 0; }
                @Change boolean on;
                void onOnChanged() { log("on"); }
                """, """
                Main m = new Main() { void onOnChanged() { log("override"); } };
                m.hp = 1; m.hp = 50; m.hp = 60; m.hp = -1; m.hp--;
                d = Double.NaN; d = Double.NaN; m.l = 0; m.l = 1L << 32; m.f = 0; m.f = -0f;
                m.s = null; m.s = "a"; String twin = new String("a"); m.s = twin; log(m.s == twin); m.s = null;
                m.on = false; m.on = true;
                """);
        assertThat(String.join(" ", module.buildAndRun()))
                .isEqualTo("1>9=9 9>8=8 0.0>NaN 0>4294967296 0.0>-0.0 null>a true a>null override");
    }
}
