package dev.scenewire.benchmarks.wrap;

import dev.scenewire.wrap.Change;
import dev.scenewire.wrap.CodeGenerator;
import dev.scenewire.wrap.Wrap;
import dev.scenewire.wrap.WrappedMethod;
import dev.scenewire.wrap.WrappedPropertySet;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;

/** What the wrapper benchmarks write to and call: each member woven, and its twin by hand. */
public final class Hero {
    /** What a proxy stands in for. */
    public interface Face {
        int gain(int points, int bonus);
    }

    @CodeGenerator(value = Wrap.METHOD, callback = "passAny")
    @interface PassAny {}

    @CodeGenerator(value = Wrap.METHOD, callback = "passTyped")
    @interface PassTyped {}

    @CodeGenerator(value = Wrap.PROPERTY_SET, callback = "passWrite")
    @interface PassWrite {}

    @Change
    int health;

    @PassWrite
    int mana;

    int plain;
    long lost;
    int experience;

    @PassWrite
    private String title = "";

    @PassWrite
    private double speed;

    static <R> R passAny(WrappedMethod<R> method, Object... arguments) {
        return method.resume();
    }

    static int passTyped(WrappedMethod<Integer> method, int points, int bonus) {
        return method.resume();
    }

    static <T> void passWrite(WrappedPropertySet<T> write) {
        write.set(write.value());
    }

    /** A game shares a callback among many members, so its profile must not show the JIT compiler just one. */
    static void useTheCallbacksElsewhere() {
        Hero hero = new Hero();
        for (int i = 0; i < 20_000; i++) {
            hero.rename(hero.title);
            hero.haste(hero.speed);
        }
    }

    void onHealthChanged(int before, int now) {
        lost += before - now;
    }

    void setHealthByHand(int now) {
        int before = plain;
        plain = now;
        if (before != now) {
            onHealthChanged(before, now);
        }
    }

    int gain(int points, int bonus) {
        experience += points + bonus;
        return experience;
    }

    @PassAny
    int gainThroughAny(int points, int bonus) {
        experience += points + bonus;
        return experience;
    }

    @PassTyped
    int gainThroughTyped(int points, int bonus) {
        experience += points + bonus;
        return experience;
    }

    /** The handler calls the hero directly, which is faster than by reflection. */
    Face proxy() {
        InvocationHandler handler = (proxy, method, arguments) -> gain((Integer) arguments[0], (Integer) arguments[1]);
        return (Face) Proxy.newProxyInstance(Face.class.getClassLoader(), new Class<?>[] {Face.class}, handler);
    }

    @PassAny
    private void rename(String name) {
        title = name;
    }

    @PassAny
    private void haste(double before) {
        speed = before + 1;
    }
}
