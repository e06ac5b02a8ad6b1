package dev.scenewire.benchmarks.call;

/** What a player asks of the host. */
public interface Orders {
    enum Spell {
        FIRE,
        FROST,
        HEAL
    }

    void move(int sequence, float x, float y);

    void cast(Spell spell, long target, boolean charged);

    void say(int channel, String text);
}
