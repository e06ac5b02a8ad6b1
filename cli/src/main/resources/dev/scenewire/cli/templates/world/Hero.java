package game;

import dev.scenewire.Serialized;
import dev.scenewire.net.From;
import dev.scenewire.net.Sync;

/** One player's figure. Its owner moves it, and everyone else sees it glide. */
public class Hero extends MainBehaviour {
    @Serialized
    private float speed;

    @Sync(from = From.OWNER, interpolate = true)
    public float x, y;

    /** Where to draw it. */
    public float shownX, shownY;

    /** Walks for some seconds. Each direction is from -1 to 1. */
    public void walk(float right, float up, float seconds) {
        x += right * speed * seconds;
        y += up * speed * seconds;
    }

    @Override
    protected void onStart() {
        root().lobby().heroes.add(this);
    }

    @Override
    protected void onPreRender() {
        // On a host that plays, only here do the fields hold the smooth values.
        shownX = x;
        shownY = y;
    }

    @Override
    protected void onDestroy() {
        root().lobby().heroes.remove(this);
    }
}
