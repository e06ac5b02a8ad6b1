package vault;

import dev.scenewire.Event;
import dev.scenewire.MemoryKey;
import dev.scenewire.Saved;
import dev.scenewire.SceneObject;
import dev.scenewire.WirePool;
import dev.scenewire.kit.PlayerTracker;
import dev.scenewire.kit.Process;
import dev.scenewire.kit.ReadyCheck;
import dev.scenewire.kit.StateMachine;
import dev.scenewire.kit.Timer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import lab.VaultBehaviour;

/** While it is playing, it makes, changes and destroys things by dice that are part of its saved state. */
public class Strongroom extends VaultBehaviour {
    public static final MemoryKey<Long> LAST_DICE = MemoryKey.synced("last dice", 0L);

    public final Event<Strongroom> bell = new Event<>();

    @WirePool
    public Timer clock;

    @WirePool
    public StateMachine<Teller.Mood> mood;

    @WirePool
    public ReadyCheck check;

    @WirePool
    public PlayerTracker guests;

    @WirePool
    public Process audit;

    @Saved
    public boolean playing;

    /** Every callback of every teller goes into it, in order. */
    @Saved
    public long digest;

    @Saved
    public byte[] ledger = {};

    public Runnable whileRendering = () -> {};

    @Override
    protected void onPreRender() {
        whileRendering.run();
    }

    @Override
    protected void onStart() {
        mood.define(Teller.Mood.values());
    }

    @Override
    protected void onFixedUpdate(float dt) {
        if (playing && isHost()) {
            play();
        }
    }

    /** One move. It may also be made between ticks. */
    public void play() {
        Random random = new Random(digest);
        digest = random.nextLong();
        List<Teller> tellers = new ArrayList<>();
        root().world().objects().forEach(object -> collect(object, tellers));
        if (tellers.isEmpty()) {
            root().spawnTeller(null, null, made -> {});
            return;
        }
        Teller one = tellers.get(random.nextInt(tellers.size()));
        SceneObject parent = random.nextBoolean() ? one.object() : null;
        switch (random.nextInt(16)) {
            case 0 -> root().createTeller(parent).dice = digest;
            case 1 -> root().spawnTeller(sharedOrTop(parent), null, made -> made.dice = digest);
            case 2 -> root().spawnConvoy(null, null, made -> made.cooldown.start(2));
            case 3 -> one.destroy();
            case 4 -> one.setEnabled(!one.isEnabled());
            case 5 -> one.object().setActive(!one.object().isActive());
            case 6 -> bell.emit(this);
            case 7 -> root().memory().set(LAST_DICE, digest);
            case 8 -> mood.go(Teller.Mood.pick(random));
            case 9 -> clock.start(random.nextFloat());
            default -> one.change(random, tellers.get(random.nextInt(tellers.size())));
        }
    }

    /** The scene's own objects are shared, and have no prefab's name. */
    private static SceneObject sharedOrTop(SceneObject parent) {
        return parent != null && !parent.path().contains("teller") ? parent : null;
    }

    private static void collect(SceneObject object, List<Teller> tellers) {
        Teller teller = object.get(Teller.class);
        if (teller != null) {
            tellers.add(teller);
        }
        object.children().forEach(child -> collect(child, tellers));
    }
}
