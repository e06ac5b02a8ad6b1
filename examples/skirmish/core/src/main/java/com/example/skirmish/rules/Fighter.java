package com.example.skirmish.rules;

import dev.scenewire.net.Angle;
import dev.scenewire.net.Player;
import dev.scenewire.net.PlayerInput;
import dev.scenewire.net.Rpc;
import dev.scenewire.net.Sync;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A player's or a bot's figure. Its owner sends only inputs. {@link #onSimulate} turns them into movement and shots on
 * the host, which decides, and on the owner, which predicts.
 */
public class Fighter extends MapBehaviour {
    public static final float RADIUS = 14;
    public static final int FULL_HEALTH = 100;
    public static final int FULL_ARMOUR = 50;
    public static final float ROCKET_SECONDS = 1.5f;
    public static final float RESPAWN_SECONDS = 2;

    static final float SPEED = 220;
    static final float GUN_SECONDS = 0.18f;
    static final int GUN_DAMAGE = 12;

    private static final float ACCELERATION = 1800;

    /** The direction to run in. One that is longer than 1 is no faster. */
    @PlayerInput(precision = 0.01)
    public float moveX, moveY;

    /** In radians, anticlockwise from the right. */
    @PlayerInput(precision = 0.001)
    public float aim;

    /** The gun fires for as long as this is true. */
    @PlayerInput
    public boolean trigger;

    /** Each fires its weapon once, if that is loaded. As pulses they are never lost, however short the click. */
    @PlayerInput(pulse = true)
    public boolean shoot, launch;

    // All that onSimulate changes on the owner is predicted, so that a rollback restores it.
    @Sync(predict = true, interpolate = true, rewind = true)
    float x, y;

    @Sync(predict = true, interpolate = true, angle = Angle.RADIANS)
    float facing;

    @Sync(predict = true, ownerOnly = true)
    float speedX, speedY, gunWait, rocketWait;

    @Sync(predict = true)
    float respawnWait;

    // Only the host decides these.
    @Sync
    int health = FULL_HEALTH;

    @Sync
    int armour, score;

    @Sync
    Side side = Side.BLUE;

    @Sync
    String name = "";

    /** The host's position as it last arrived, neither predicted nor interpolated. The rules never read it. */
    @Sync(unreliable = true, precision = 0.1)
    public float hostX, hostY;

    /** Where to draw it. */
    public transient float shownX, shownY, shownFacing;

    private transient @Nullable Fighter lastAttacker;

    public String name() {
        return name;
    }

    public Side side() {
        return side;
    }

    public int health() {
        return health;
    }

    /** How much damage it can take before it loses health. */
    public int armour() {
        return armour;
    }

    public int score() {
        return score;
    }

    /** Seconds until a rocket is loaded. Only the owner and the host know it. */
    public float rocketWait() {
        return rocketWait;
    }

    /** Seconds until it is back in the fight. */
    public float respawnWait() {
        return respawnWait;
    }

    public boolean isAlive() {
        return respawnWait == 0;
    }

    /** Whether this world's player steers it. {@code isOwner()} is also true for a bot on the host. */
    public boolean isLocal() {
        Player player = owner();
        return player != null && player.isLocal();
    }

    @Override
    protected void onSimulate(float dt) {
        gunWait = Math.max(0, gunWait - dt);
        rocketWait = Math.max(0, rocketWait - dt);
        respawnWait = Math.max(0, respawnWait - dt);
        if (isAlive()) {
            facing = aim;
            accelerate(dt);
            move(dt);
            if ((trigger || shoot) && gunWait == 0) {
                fireGun();
            }
            if (launch && rocketWait == 0) {
                rocketWait = ROCKET_SECONDS;
                map().rockets().spawn(null, owner(), rocket -> rocket.launchFrom(this));
            }
        }
        if (isHost()) {
            if (health == 0) {
                die();
            }
            hostX = x;
            hostY = y;
        }
    }

    private void accelerate(float dt) {
        // A client can send any finite input, so the limit on speed belongs in the rules.
        float scale = (float) (SPEED / Math.max(1, StrictMath.hypot(moveX, moveY)));
        float changeX = moveX * scale - speedX;
        float changeY = moveY * scale - speedY;
        float share = (float) Math.min(1, ACCELERATION * dt / StrictMath.hypot(changeX, changeY));
        speedX += changeX * share;
        speedY += changeY * share;
    }

    /** Moves along one axis at a time, so that it slides along a wall. */
    private void move(float dt) {
        x += speedX * dt;
        for (Wall wall : arena().walls) {
            if (wall.overlaps(x, y, RADIUS)) {
                x = speedX > 0 ? wall.left - RADIUS : wall.right + RADIUS;
                speedX = 0;
            }
        }
        y += speedY * dt;
        for (Wall wall : arena().walls) {
            if (wall.overlaps(x, y, RADIUS)) {
                y = speedY > 0 ? wall.bottom - RADIUS : wall.top + RADIUS;
                speedY = 0;
            }
        }
    }

    private void fireGun() {
        gunWait = GUN_SECONDS;
        if (isLocal() && !network().isReplaying()) {
            // The shooter sees the tracer at once. Whether it did harm is for the host to say.
            Arena.Impact seen = traceShot();
            arena().shots.emit(new Arena.Shot(this, seen.x(), seen.y(), seen.fighter() != null));
        }
        if (isHost()) {
            network().asSeenBy(owner(), this::resolveShot);
        }
    }

    /** Runs with the other fighters moved back to where the shooter saw them. */
    private void resolveShot() {
        Arena.Impact impact = traceShot();
        Fighter victim = impact.fighter();
        if (victim != null) {
            victim.hurt(GUN_DAMAGE, this);
        }
        showShot(impact.x(), impact.y(), victim != null);
    }

    private Arena.Impact traceShot() {
        return arena().cast(Ray.from(x, y, facing), side);
    }

    @Rpc.Broadcast(unreliable = true)
    void showShot(float endX, float endY, boolean hit) {
        if (!isLocal()) {
            arena().shots.emit(new Arena.Shot(this, endX, endY, hit));
        }
    }

    /** For the host. Death waits for this fighter's own step, as it moves the fighter, which a rewind forbids. */
    void hurt(int damage, Fighter attacker) {
        if (health > 0) {
            int absorbed = Math.min(armour, damage);
            armour -= absorbed;
            health = Math.max(0, health - damage + absorbed);
            lastAttacker = attacker;
        }
    }

    /** For the host. The owner cannot foresee a push, so it gets a correction. */
    void push(float angle, float speed) {
        speedX = (float) Math.cos(angle) * speed;
        speedY = (float) Math.sin(angle) * speed;
    }

    private void die() {
        Fighter killer = lastAttacker;
        if (killer != null && !killer.isDestroyed()) {
            announceDeath(killer);
        }
        // It waits unseen at its next start, so its owner can predict the moment of its return.
        respawnWait = RESPAWN_SECONDS;
        health = FULL_HEALTH;
        moveToStart();
        network().teleport(Objects.requireNonNull(object()));
    }

    @Rpc.Broadcast
    void announceDeath(@Nullable Fighter killer) {
        if (killer != null) {
            arena().kills.emit(new Arena.Kill(killer, this));
        }
    }

    /** For the host, before the spawn. */
    void setUp(String name, Side side) {
        this.name = name;
        this.side = side;
        moveToStart();
    }

    private void moveToStart() {
        Arena.Start start = arena().safestStartFor(this);
        x = start.x();
        y = start.y();
        speedX = 0;
        speedY = 0;
    }

    float distanceTo(float pointX, float pointY) {
        return (float) Math.hypot(x - pointX, y - pointY);
    }

    @Override
    protected void onStart() {
        arena().fighters.add(this);
    }

    @Override
    protected void onPreRender() {
        // Only here are the fields blended between steps, with corrections fading out.
        shownX = x;
        shownY = y;
        shownFacing = facing;
    }

    @Override
    protected void onDestroy() {
        arena().fighters.remove(this);
    }
}
