package vault;

import dev.scenewire.Behaviour;
import dev.scenewire.Saved;
import dev.scenewire.SceneObject;
import dev.scenewire.net.Codec;
import dev.scenewire.net.Player;
import dev.scenewire.net.Sync;
import dev.scenewire.net.SyncList;
import dev.scenewire.net.SyncMap;
import dev.scenewire.net.SyncSet;
import dev.scenewire.net.WireReader;
import dev.scenewire.net.WireWriter;
import dev.scenewire.wrap.Change;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Has a saved field of each kind, and changes them by its own dice, so that any difference in state or order spreads. */
public class Teller extends Behaviour {
    public enum Mood {
        CALM,
        BUSY,
        GONE;

        static Mood pick(Random random) {
            return List.of(values()).get(random.nextInt(values().length));
        }
    }

    public record Receipt(String item, long price, Mood mood, Teller payee) {}

    /** It has a codec, and changes in place. */
    public static final class Tally {
        public String label = "";
        public int count;

        @Override
        public String toString() {
            return label + count;
        }
    }

    public static final class TallyCodec implements Codec<Tally> {
        @Override
        public void write(WireWriter out, Tally tally) {
            out.writeString(tally.label);
            out.writeInt(Math.toIntExact(tally.count * 2L));
        }

        @Override
        public Tally read(WireReader in) {
            Tally tally = new Tally();
            tally.label = in.readString();
            tally.count = in.readInt() / 2;
            return tally;
        }
    }

    @Sync
    @Change
    public int gold;

    @Sync(precision = 0.5)
    public float x;

    @Sync(predict = true, interpolate = true)
    public double stride;

    @Sync
    public String name = "new";

    @Sync
    public Teller friend;

    @Sync
    public Player customer;

    @Sync(saved = false)
    public int glow;

    @Sync
    @Change
    public final SyncList<Receipt> receipts = new SyncList<>();

    @Sync
    public final SyncMap<Player, Integer> debts = new SyncMap<>();

    @Sync
    public final SyncSet<String> badges = new SyncSet<>();

    @Saved
    public long dice = 1;

    @Saved
    public byte small;

    @Saved
    public short medium;

    @Saved
    public char letter;

    @Saved
    public boolean flag;

    @Saved
    public Float share;

    @Saved
    public String secret;

    @Saved
    public SceneObject post;

    @Saved
    public Tally tally = new Tally();

    @Saved
    public int[][] grid = {{1}, {}};

    @Saved
    public final double[] prices = new double[3];

    @Saved
    public List<Teller> rivals = new ArrayList<>();

    @Saved
    public Map<String, List<Mood>> history = new TreeMap<>(Comparator.reverseOrder());

    @Saved
    public final Map<SceneObject, Receipt> visits = new LinkedHashMap<>();

    @Saved
    public final ArrayDeque<Mood> moods = new ArrayDeque<>();

    /** What it saw as it started and since, which is not saved. */
    public final List<String> heard = new ArrayList<>();

    @Override
    protected void onStart() {
        heard.add("start " + object().world().wasRestored() + " " + gold + " " + (owner() != null));
        Strongroom room = room();
        if (room != null) {
            room.bell.subscribe(this, rung -> mix(1));
        }
    }

    @Override
    protected void onSpawned() {
        heard.add("spawned");
    }

    @Override
    protected void onDestroy() {
        heard.add("destroyed");
        mix(2);
    }

    @Override
    protected void onUpdate(float dt) {
        mix(3);
    }

    @Override
    protected void onFixedUpdate(float dt) {
        mix(4);
    }

    @Override
    protected void onSimulate(float dt) {
        if (mix(5)) {
            stride += dt / 3;
        }
    }

    void onGoldChanged(int before, int now) {
        heard.add("gold");
    }

    void onReceiptsChanged() {
        heard.add("receipts");
    }

    /** Returns whether the game is playing by itself. */
    private boolean mix(int callback) {
        Strongroom room = room();
        boolean playing = room != null && room.playing && isHost();
        if (playing) {
            room.digest = room.digest * 31 + dice + callback + network().step();
        }
        return playing;
    }

    private Strongroom room() {
        SceneObject vault = object().world().find("Vault");
        return vault == null ? null : vault.get(Strongroom.class);
    }

    void change(Random random, Teller other) {
        dice = random.nextLong();
        Mood mood = Mood.pick(random);
        String text = (char) random.nextInt(0xd7fe, 0xd802) + "é" + random.nextInt(3);
        switch (random.nextInt(10)) {
            case 0 -> gold = random.nextInt();
            case 1 -> x = random.nextInt(9) == 0 ? Float.NaN : random.nextFloat();
            case 2 -> {
                name = text;
                secret = random.nextBoolean() ? null : text;
                badges.add(text);
            }
            case 3 -> {
                friend = other;
                post = other.object();
                rivals.add(other);
            }
            case 4 -> receipts.add(random.nextInt(receipts.size() + 1), new Receipt(text, dice, mood, other));
            case 5 -> {
                small = (byte) dice;
                medium = (short) dice;
                letter = (char) dice;
                flag = !flag;
                share = flag ? null : -0f;
            }
            case 6 -> {
                tally.label = text;
                tally.count++;
            }
            case 7 -> {
                grid[random.nextInt(2)] = random.ints(random.nextInt(4)).toArray();
                prices[random.nextInt(3)] = random.nextGaussian();
            }
            case 8 -> history.computeIfAbsent(text, unused -> new ArrayList<>()).add(mood);
            default -> {
                visits.put(other.object(), new Receipt(null, 0, null, this));
                moods.addFirst(mood);
            }
        }
    }
}
