package lab;

import dev.scenewire.Behaviour;
import dev.scenewire.SceneObject;
import dev.scenewire.net.Player;
import dev.scenewire.net.Sync;
import dev.scenewire.net.SyncSet;
import dev.scenewire.wrap.Change;
import java.util.List;
import java.util.UUID;

/** Has a field of every type that can travel. */
public class Samples extends Behaviour {
    enum Mood {
        CALM,
        WILD {
            @Override
            public String toString() {
                return "wild!";
            }
        }
    }

    private record Pair<A, B>(A first, B second) {}

    record Order(Mood mood, Hero by, Pair<String, Point> errand, char rank) {
        Order(Mood mood, Hero by, String name, Point place) {
            this(mood, by, new Pair<>(name, place), 'é');
        }
    }

    @Sync
    boolean flag;

    @Sync
    byte tiny;

    @Sync
    short small;

    @Sync
    char letter;

    @Sync
    int whole;

    @Sync
    long big;

    @Sync
    float fraction;

    @Sync
    double exact;

    @Sync
    Integer boxed;

    @Sync
    String text = "as built";

    @Sync
    @Change
    Mood mood;

    String lastSwing = "";

    @Sync
    Order order;

    @Sync
    SceneObject place;

    @Sync
    Behaviour anyone;

    @Sync
    Player leader;

    @Sync
    UUID token;

    @Sync(precision = 0.5)
    double rough;

    @Sync(precision = 0.25)
    Point spot;

    @Sync(query = true)
    @Change
    Vector wind = new Vector();

    @Sync
    final SyncSet<Mood> moods = new SyncSet<>(List.of(Mood.CALM));

    int gusts;

    void onWindChanged() {
        gusts++;
    }

    void onMoodChanged(Mood before, Mood now) {
        lastSwing = before + " to " + now;
    }
}
