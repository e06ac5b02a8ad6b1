package com.example.arena;

import dev.scenewire.Serialized;
import dev.scenewire.WirePool;
import dev.scenewire.wrap.WrappedPropertySet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;

/** Drops coins during a round, and sweeps them up after it. */
public class Field extends ArenaBehaviour {
    @Serialized
    private float size;

    @Serialized
    private long seed;

    @Serialized
    private float gemChance;

    @WirePool
    private Timer dropTimer;

    private final Random random = new Random();
    private final List<Coin> coins = new ArrayList<>();

    @Override
    protected void onStart() {
        random.setSeed(seed);
        dropTimer.subscribe(this, Timer.RANG, this::drop);
        root().referee().roundStarted.subscribe(this, round -> drop());
        root().referee().roundEnded.subscribe(this, round -> List.copyOf(coins).forEach(this::remove));
    }

    /** The callback of {@link OnField}. */
    static void keepOn(WrappedPropertySet<Point> write) {
        ArenaBehaviour owner = (ArenaBehaviour) Objects.requireNonNull(write.target());
        float size = owner.root().field().size;
        Point to = write.value();
        if (Math.min(to.x(), to.y()) < 0 || Math.max(to.x(), to.y()) > size) {
            throw new IllegalArgumentException(to + " is off the field, whose size is " + size);
        }
        write.set(to);
    }

    List<Coin> coins() {
        return Collections.unmodifiableList(coins);
    }

    /** The coin is out of play at once; its object goes at the end of the tick. */
    void remove(Coin coin) {
        coins.remove(coin);
        coin.destroy();
    }

    private void drop() {
        Coin coin = random.nextFloat() < gemChance
                ? root().createPickupsRareGem(object())
                : root().createPickupsCoin(object());
        coin.moveTo(new Point(random.nextFloat() * size, random.nextFloat() * size));
        coins.add(coin);
        dropTimer.restart();
    }
}
