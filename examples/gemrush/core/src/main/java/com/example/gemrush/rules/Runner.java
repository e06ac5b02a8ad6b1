package com.example.gemrush.rules;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector2;
import dev.scenewire.Serialized;
import dev.scenewire.WirePool;
import dev.scenewire.kit.Timer;
import dev.scenewire.net.Player;
import dev.scenewire.net.Rpc;
import dev.scenewire.net.Sync;

/** A player in the arena. It moves at once on its owner's screen, and the host decides what it has touched. */
public class Runner extends Body {
    static final float SPEED = 290;
    static final float DASH_RECHARGE_SECONDS = 1.5f;

    private static final float DAZED_SPEED = 80;
    private static final float DASH_SPEED = 1200;
    private static final float GRIP = 8;
    private static final float TACKLE_SECONDS = 0.3f;

    /** As far as running and dashing can take it in a second, and a tenth to spare. */
    static final float SPEED_LIMIT = 1.1f * (SPEED + DASH_SPEED / GRIP / DASH_RECHARGE_SECONDS);

    @Serialized
    private Score score;

    @WirePool
    private Timer daze;

    @Sync
    private String name = "";

    @Sync
    private Seat seat = Seat.WEST;

    @Sync
    private Color color = new Color();

    private final Vector2 steering = new Vector2();
    private float dashCharge = 1;
    private double tackledAt = Double.NEGATIVE_INFINITY;

    public Runner() {
        super(SPEED_LIMIT);
    }

    public String name() {
        return name;
    }

    public Seat seat() {
        return seat;
    }

    public Color color() {
        return color;
    }

    public Score score() {
        return score;
    }

    /** A dazed runner is slow and collects nothing, but cannot be hit again. */
    public boolean isDazed() {
        return daze.isRunning();
    }

    /** For the owner: from 0 just after a dash, to 1 when the next is ready. */
    public float dashCharge() {
        return dashCharge;
    }

    /** For the owner: the way to run from now on, or zeros to stop. */
    public void steer(float towardsX, float towardsY) {
        steering.set(towardsX, towardsY).limit(1);
    }

    /** For the owner: leaps the way it is running, and tackles whoever is there. */
    public void dash() {
        if (dashCharge == 1 && !steering.isZero() && !isDazed() && !isOnItsMark()) {
            dashCharge = 0;
            velocity.set(steering).setLength(DASH_SPEED);
            tackle();
        }
    }

    @Override
    protected void onStart() {
        root().roster().add(this);
    }

    @Override
    protected void onDestroy() {
        root().roster().remove(this);
    }

    @Override
    protected void onUpdate(float dt) {
        if (isHost() && isOnItsMark()) {
            odometer.resetTo(seat.startX, seat.startY);
        }
        if (!isOwner()) {
            return;
        }
        dashCharge = Math.min(1, dashCharge + dt / DASH_RECHARGE_SECONDS);
        if (isOnItsMark()) {
            jumpTo(seat.startX, seat.startY);
        } else {
            float speed = isDazed() ? DAZED_SPEED : SPEED;
            glide(steering.x * speed, steering.y * speed, GRIP, dt);
        }
    }

    @Override
    float checkX(float proposed) {
        return isOnItsMark() ? seat.startX : super.checkX(proposed);
    }

    @Override
    float checkY(float proposed) {
        return isOnItsMark() ? seat.startY : super.checkY(proposed);
    }

    /** For the host, before the spawn. */
    void setUp(String name, Seat seat) {
        this.name = name;
        this.seat = seat;
        color = seat.color();
        x = seat.startX;
        y = seat.startY;
        judged();
    }

    boolean isPlayed() {
        Player player = owner();
        return player != null && player.isConnected();
    }

    boolean isTackling() {
        return network().time() - tackledAt < TACKLE_SECONDS && !isDazed();
    }

    void daze() {
        daze.start();
    }

    @Rpc.Host
    void tackle() {
        // A little early is the line's doing. Much too early is a cheat.
        if (network().time() - tackledAt > 0.75f * DASH_RECHARGE_SECONDS) {
            tackledAt = network().time();
        }
    }

    private boolean isOnItsMark() {
        return root().match().phase() == Phase.COUNTDOWN;
    }
}
