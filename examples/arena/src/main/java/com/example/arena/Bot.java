package com.example.arena;

import dev.scenewire.Event;
import dev.scenewire.Serialized;
import dev.scenewire.WirePool;
import java.util.Comparator;
import java.util.Objects;

/** Runs for the coin that it likes best. */
public class Bot extends ArenaBehaviour {
    public enum Taste {
        NEAREST,
        RICHEST
    }

    public final Event<Coin> collected = new Event<>();

    @Serialized
    private Point home;

    @Serialized
    private float speed;

    @Serialized
    private Taste taste;

    @WirePool
    private Dash dash;

    @OnField
    private Point position = new Point(0, 0);

    @Override
    protected void onStart() {
        root().referee().roundStarted.subscribe(this, round -> position = home);
    }

    @Override
    protected void onFixedUpdate(float dt) {
        root().field().coins().stream()
                .min(Comparator.comparingDouble(this::costOf))
                .ifPresent(coin -> chase(coin, dt));
    }

    String name() {
        return Objects.requireNonNull(object()).name();
    }

    private float costOf(Coin coin) {
        float distance = position.distanceTo(coin.position());
        return taste == Taste.RICHEST ? distance / coin.value() : distance;
    }

    private void chase(Coin coin, float dt) {
        position = position.towards(coin.position(), speed * dash.use() * dt);
        if (position.equals(coin.position())) {
            root().field().remove(coin);
            collected.emit(coin);
        }
    }
}
