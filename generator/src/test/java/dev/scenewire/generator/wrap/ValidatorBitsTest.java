package dev.scenewire.generator.wrap;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ValidatorBitsTest extends WorkspaceTest {
    @Test
    void everyPrimitiveReachesItsValidatorAndComesBackAsBits() throws Exception {
        module.source("t.Hero", """
                import dev.scenewire.*; import dev.scenewire.net.*;
                public class Hero extends Behaviour {
                    @Sync(from = From.OWNER, validate = "check") boolean a;
                    @Sync(from = From.OWNER, validate = "check") byte b;
                    @Sync(from = From.OWNER, validate = "check") char c;
                    @Sync(from = From.OWNER, validate = "check") double d;
                    @Sync(from = From.OWNER, validate = "check") float f;
                    @Sync(from = From.OWNER, validate = "boxed") int i;
                    @Sync(from = From.OWNER, validate = "check") long l;
                    @Sync(from = From.OWNER, validate = "check") short s;
                    boolean check(boolean v) { return !v; }
                    byte check(byte v) { return (byte) -v; }
                    char check(char v) { return --v; }
                    double check(double v) { return -v; }
                    float check(float v) { return -v; }
                    static Integer boxed(Integer v) { return -v; }
                    long check(long v) { return -v; }
                    short check(short v) { return (short) -v; }
                    long ask(int field, long bits) { return descriptor.validateBits(this, field, bits); }
                    dev.scenewire.internal.schema.ClassDescriptor descriptor;
                }""");
        module.main("", """
                Hero hero = new Hero();
                hero.descriptor = (dev.scenewire.internal.schema.ClassDescriptor)
                        Class.forName("t.Hero$$Descriptor").getDeclaredConstructor().newInstance();
                log(hero.ask(0, 0));
                log(hero.ask(1, 5));
                log(hero.ask(2, 65535));
                log(Double.longBitsToDouble(hero.ask(3, Double.doubleToLongBits(0.1))));
                log(hero.ask(4, Float.floatToIntBits(0.1f)) == Float.floatToIntBits(-0.1f));
                log(hero.ask(5, 7));
                log(hero.ask(6, 1L << 40));
                log(hero.ask(7, 300));""");

        assertThat(module.buildAndRun())
                .containsExactly("1", "-5", "65534", "-0.1", "true", "-7", "-1099511627776", "-300");
    }
}
