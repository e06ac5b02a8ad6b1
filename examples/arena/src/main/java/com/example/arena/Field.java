package com.example.arena;

import dev.scenewire.Serialized;
import dev.scenewire.WirePool;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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
