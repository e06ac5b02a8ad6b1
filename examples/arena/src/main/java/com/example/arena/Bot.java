package com.example.arena;

import dev.scenewire.Serialized;
import dev.scenewire.WirePool;
import dev.scenewire.net.From;
import dev.scenewire.net.Player;
import dev.scenewire.net.Rpc;
import dev.scenewire.net.Sync;
import java.util.Comparator;
import java.util.Objects;

/** Runs for the coin that it likes best. Its owner steers it: a client for its own, and the host for the scene's. */
public class Bot extends ArenaBehaviour {
    public enum Taste {
        NEAREST,
        RICHEST
    }

    @Serialized
    private Point home;

    @Serialized
    private float speed;

    @Serialized
    private Taste taste;

    @WirePool
    private Dash dash;

    @OnField
    @Sync(from = From.OWNER, validate = "checkStep")
    private Point position = new Point(0, 0);

    @Override
    protected void onStart() {
        root().referee().roundStarted.subscribe(this, round -> goHome());
    }

    @Override
    protected void onFixedUpdate(float dt) {
        if (isOwner()) {
            root().field().coins().stream()
                    .min(Comparator.comparingDouble(this::costOf))
                    .ifPresent(coin -> chase(coin, dt));
        }
    }

    String name() {
        Player owner = owner();
        return owner == null ? Objects.requireNonNull(object()).name() : owner.name();
    }

    /** Runs on the host, which does not rely on a client to keep to the field. */
    Point checkStep(Point proposed) {
        return root().field().contains(proposed) ? proposed : position;
    }

    /** The position that was written before this call has arrived before it. Another bot may have been quicker. */
    @Rpc.Host
    void take(Coin coin) {
        if (root().field().coins().contains(coin) && position.equals(coin.position())) {
            root().field().remove(coin);
            root().scoreboard().award(name(), coin.value());
        }
    }

    private void goHome() {
        if (isOwner()) {
            position = home;
        }
    }

    private float costOf(Coin coin) {
        float distance = position.distanceTo(coin.position());
        return taste == Taste.RICHEST ? distance / coin.value() : distance;
    }

    private void chase(Coin coin, float dt) {
        position = position.towards(coin.position(), speed * dash.use() * dt);
        if (position.equals(coin.position())) {
            take(coin);
        }
    }
}
