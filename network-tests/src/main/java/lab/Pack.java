package lab;

import dev.scenewire.net.From;
import dev.scenewire.net.Player;
import dev.scenewire.net.Rpc;
import dev.scenewire.net.Sync;
import dev.scenewire.net.SyncList;
import dev.scenewire.net.SyncMap;
import dev.scenewire.net.SyncSet;
import dev.scenewire.wrap.Change;
import java.util.ArrayList;
import java.util.List;

/** Has values that change in place, and each way in which an owner can hold a reference. */
public class Pack extends LabBehaviour {
    record Loot(Hero from, Bag bag) {}

    record Mark(Hero target, int shots) {}

    /** Its equals ignores the count. */
    record Stack(String kind, int count) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Stack stack && kind.equals(stack.kind);
        }

        @Override
        public int hashCode() {
            return kind.hashCode();
        }
    }

    @Sync
    Stack held;

    @Sync
    final SyncList<Stack> stacks = new SyncList<>();

    @Sync
    Bag bag = new Bag();

    @Sync
    Loot loot;

    @Sync
    Player leader;

    @Sync
    @Change
    final SyncList<Bag> bags = new SyncList<>();

    @Sync
    final SyncSet<Bag> kinds = new SyncSet<>();

    @Sync
    final SyncMap<Hero, Bag> gifts = new SyncMap<>();

    @Sync
    @Change
    final SyncSet<Player> friends = new SyncSet<>();

    @Sync(from = From.OWNER)
    final SyncMap<String, Bag> shelves = new SyncMap<>();

    @Sync(from = From.OWNER)
    @Change
    final SyncList<Hero> wishes = new SyncList<>();

    @Sync(from = From.OWNER)
    final SyncSet<Hero> picked = new SyncSet<>();

    @Sync(from = From.OWNER)
    final SyncMap<String, Hero> slots = new SyncMap<>();

    @Sync(from = From.OWNER)
    Mark mark;

    @Sync(from = From.OWNER)
    final SyncList<Mark> marks = new SyncList<>();

    @Sync(from = From.OWNER)
    final SyncList<Float> weights = new SyncList<>();

    @Sync(from = From.OWNER, allowNonFinite = true)
    double range;

    @Sync(from = From.OWNER, unreliable = true)
    String sketch = "";

    transient Runnable onWishing = () -> {};
    int weight;
    transient int scratch;

    final List<String> heard = new ArrayList<>();

    @Rpc.Broadcast
    void unpack(List<String> what) {
        heard.add("unpack " + what);
    }

    @Rpc.Owner
    void greet() {
        heard.add("greet");
    }

    @Rpc.Host(allowNonFinite = true)
    void measure(double distance) {
        heard.add("measure " + distance);
    }

    void onBagsChanged() {
        heard.add("bags " + bags);
    }

    void onWishesChanged() {
        onWishing.run();
    }

    void onFriendsChanged() {
        heard.add("friends " + friends);
    }

    @Override
    protected void onStart() {
        heard.add("start, owner " + owner() + ", " + bag);
        root().diary().onPacking.accept(this);
    }

    @Override
    protected void onOwnerChanged(Player before, Player now) {
        heard.add("owner " + now);
    }

    @Override
    protected void onSpawned() {
        heard.add("spawned, owner " + owner());
    }
}
