package com.example.arena;

import dev.scenewire.Saved;
import dev.scenewire.Serialized;
import dev.scenewire.WirePool;
import dev.scenewire.net.Sync;
import dev.scenewire.net.SyncList;
import dev.scenewire.wrap.WrappedPropertySet;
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

    /** A Random cannot be saved, so a restored field draws as many numbers again. */
    @Saved
    private int draws;

    @Sync
    private final SyncList<Coin> coins = new SyncList<>();

    @Override
    protected void onStart() {
        if (!isHost()) {
            return;
        }
        random.setSeed(seed);
        for (int i = 0; i < draws; i++) {
            random.nextFloat();
        }
        dropTimer.subscribe(this, Timer.RANG, this::drop);
        root().referee().roundStarted.subscribe(this, round -> drop());
        root().referee().roundEnded.subscribe(this, round -> List.copyOf(coins).forEach(this::remove));
    }

    /** The callback of {@link OnField}. */
    static void keepOn(WrappedPropertySet<Point> write) {
        ArenaBehaviour owner = (ArenaBehaviour) Objects.requireNonNull(write.target());
        Field field = owner.root().field();
        Point to = write.value();
        if (!field.contains(to)) {
            throw new IllegalArgumentException(to + " is off the field, whose size is " + field.size);
        }
        write.set(to);
    }

    boolean contains(Point point) {
        return Math.min(point.x(), point.y()) >= 0 && Math.max(point.x(), point.y()) <= size;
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
        coins.add(
                draw() < gemChance
                        ? root().spawnPickupsRareGem(object(), null, this::scatter)
                        : root().spawnPickupsCoin(object(), null, this::scatter));
        dropTimer.restart();
    }

    private void scatter(Coin coin) {
        coin.moveTo(new Point(draw() * size, draw() * size));
    }

    private float draw() {
        draws++;
        return random.nextFloat();
    }
}
