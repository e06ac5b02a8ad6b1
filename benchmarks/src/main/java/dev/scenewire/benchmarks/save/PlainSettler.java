package dev.scenewire.benchmarks.save;

import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The same state for Kryo. A rival is saved as its number, which is quicker than Kryo's tracking of references. */
public final class PlainSettler {
    static final int NOBODY = -1;

    public float x;
    public float y;
    public int health;
    public String name = "";
    public long gold;
    public Trade trade = Trade.FARMER;
    public int rivalNumber = NOBODY;
    transient @Nullable PlainSettler rival;

    /** Every settler has a name of its own, and one in ten has a rival. */
    static PlainSettler[] colony(int size) {
        SplittableRandom random = new SplittableRandom(1);
        List<Trade> trades = List.of(Trade.values());
        PlainSettler[] all = new PlainSettler[size];
        for (int i = 0; i < size; i++) {
            PlainSettler settler = new PlainSettler();
            settler.x = (float) random.nextDouble(1000);
            settler.y = (float) random.nextDouble(1000);
            settler.health = random.nextInt(101);
            settler.name = "Settler " + i;
            settler.gold = random.nextInt(100_000);
            settler.trade = trades.get(random.nextInt(trades.size()));
            settler.rivalNumber = random.nextInt(10) == 0 ? random.nextInt(size) : NOBODY;
            all[i] = settler;
        }
        return linked(all);
    }

    static PlainSettler[] linked(PlainSettler[] all) {
        for (PlainSettler settler : all) {
            settler.rival = settler.rivalNumber == NOBODY ? null : all[settler.rivalNumber];
        }
        return all;
    }

    static long digest(PlainSettler[] all) {
        long digest = 0;
        for (PlainSettler it : all) {
            String rival = it.rival == null ? null : it.rival.name;
            digest = 31 * digest + Objects.hash(it.x, it.y, it.health, it.name, it.gold, it.trade.name(), rival);
        }
        return digest;
    }
}
