package lab;

import dev.scenewire.WirePool;
import dev.scenewire.net.Callers;
import dev.scenewire.net.From;
import dev.scenewire.net.Player;
import dev.scenewire.net.Rpc;
import dev.scenewire.net.Sync;
import dev.scenewire.net.SyncList;
import dev.scenewire.net.SyncMap;
import dev.scenewire.net.SyncSet;
import dev.scenewire.wrap.Change;
import java.util.Arrays;
import java.util.List;

/** Has one of each kind of field and call. */
public class Hero extends LabBehaviour {
    @Sync
    @Change
    public int health = 100;

    @Sync
    @Change
    Hero target;

    @Sync
    @AtMost(10)
    int level;

    @Sync(ownerOnly = true)
    String secret = "";

    @Sync(ownerOnly = true)
    final SyncList<String> hand = new SyncList<>();

    @Sync
    @Change
    final SyncList<String> items = new SyncList<>();

    @Sync
    final SyncList<Hero> followers = new SyncList<>();

    @Sync
    final SyncSet<Hero> foes = new SyncSet<>();

    @Sync
    final SyncMap<Player, Integer> grudges = new SyncMap<>();

    @Sync
    final SyncMap<String, Point> camps = new SyncMap<>();

    @Sync(from = From.OWNER, validate = "checkX")
    @Change
    float x;

    @Sync(from = From.OWNER, precision = 0.01)
    float y;

    @Sync(from = From.OWNER)
    String motto = "";

    @Sync(from = From.OWNER)
    Hero aim;

    @Sync(from = From.OWNER, ownerOnly = true)
    int plan;

    @Sync(from = From.OWNER, query = true, validate = "checkLook")
    @Change
    Vector look = new Vector();

    @Sync(from = From.OWNER, validate = "checkNotes")
    final SyncList<String> notes = new SyncList<>();

    @Sync(from = From.OWNER)
    final SyncMap<Hero, Integer> marks = new SyncMap<>();

    @Sync(from = From.OWNER)
    Duty duty;

    @Sync(from = From.OWNER)
    final SyncSet<Tile> tiles = new SyncSet<>();

    @WirePool
    Pouch pouch;

    boolean generous;
    boolean lastWords;
    transient Runnable onDestroying = () -> {};
    transient Runnable onOwnerChanging = () -> {};

    @Rpc.Host
    void drink(int amount) {
        health += amount;
        cheer("drank");
        note("drink by " + caller());
    }

    @Rpc.Host(callers = Callers.ANYONE)
    void say(String text) {
        note("say " + text + " by " + caller());
    }

    @Rpc.Host(callers = Callers.ANYONE)
    void count(String number) {
        logInfo("Counting " + number);
        health = Integer.parseInt(number);
    }

    @Rpc.Host(callers = Callers.ANYONE)
    void carry(long id, double weight, Point at, Vector facing, Hero to, Player who, List<Point> path, byte[] blob) {
        note("carry " + Arrays.asList(id, weight, at, facing, to, who, path, Arrays.toString(blob)));
    }

    @Rpc.Host(callers = Callers.HOST)
    void smite() {
        note("smite");
    }

    @Rpc.Broadcast
    protected void cheer(String why) {
        note("cheer " + why + " at " + health + " by " + caller());
    }

    @Rpc.Broadcast(callers = Callers.ANYONE)
    void wave() {
        note("wave by " + caller());
    }

    @Rpc.Owner
    void whisper(String text) {
        note("whisper " + text);
    }

    @Rpc.Owner(callers = Callers.ANYONE)
    void poke() {
        note("poke by " + caller());
    }

    @Noted.AtCaller
    @Noted.AtBody
    @Rpc.Host(callers = Callers.ANYONE)
    private void pray() {
        note("pray");
    }

    @Rpc.Broadcast(callers = Callers.ANYONE)
    void assign(Duty given) {
        note("assign " + given);
    }

    void kneel() {
        pray();
    }

    void onHealthChanged(int before, int now) {
        note("health " + before + ">" + now);
    }

    void onTargetChanged() {
        note("target " + (target == null ? null : target + " with " + target.health));
    }

    void onItemsChanged() {
        note("items " + items.stream().limit(5).toList());
    }

    void onXChanged(float before, float now) {
        note("x " + before + ">" + now);
    }

    void onLookChanged(Vector before, Vector now) {
        note("look " + before + ">" + now);
    }

    /** Vetoes what is negative, corrects what is past 100, and fails on 13. */
    float checkX(float proposed) {
        if (proposed == 13) {
            throw new IllegalArgumentException("unlucky " + caller());
        }
        return proposed < 0 ? x : Math.min(proposed, 100);
    }

    Vector checkLook(Vector proposed) {
        if (proposed == null) {
            return look;
        }
        proposed.x = Math.min(proposed.x, 50);
        return proposed;
    }

    boolean checkNotes(List<String> proposed) {
        return !proposed.contains("rude");
    }

    @Override
    protected void onStart() {
        note("start at " + health);
    }

    @Override
    protected void onOwnerChanged(Player before, Player now) {
        note("owner " + before + ">" + now);
        onOwnerChanging.run();
    }

    @Override
    protected void onVisibilityChanged(boolean visible) {
        note(visible ? "shown at " + health : "hidden");
    }

    @Override
    protected boolean onOwnershipRequest(Player player) {
        return generous;
    }

    @Override
    protected void onDestroy() {
        if (lastWords) {
            health = 0;
            cheer("farewell");
        }
        onDestroying.run();
        note("destroyed");
    }

    void note(String line) {
        if (root() != null) {
            root().diary().write(this + ": " + line);
        }
    }

    @Override
    public String toString() {
        return String.valueOf(object());
    }
}
