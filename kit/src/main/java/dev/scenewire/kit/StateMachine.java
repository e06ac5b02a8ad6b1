package dev.scenewire.kit;

import dev.scenewire.Behaviour;
import dev.scenewire.Event;
import dev.scenewire.SaveException;
import dev.scenewire.Saved;
import dev.scenewire.net.Sync;
import dev.scenewire.wrap.Change;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * One of an enum's constants at a time, chosen by the host, with events as each is entered and left.
 *
 * @param <S> the states
 */
public class StateMachine<S extends Enum<S>> extends Part {
    /** The state goes by name, because the check on joining does not cover the game's enum. */
    record Visit(int number, String state, double since) {}

    /** Raised everywhere with the state that has begun. For the first, that is in the host's first update. */
    public final Event<S> entered = new Event<>();

    /** Raised everywhere with the state that has ended, before {@link #entered}. {@link #state} is the next by then. */
    public final Event<S> exited = new Event<>();

    @Sync
    @Change("arrived")
    private @Nullable Visit visit;

    private final Queue<S> waiting = new ArrayDeque<>(1);
    private List<S> states = List.of();
    private @Nullable S announced;

    @Saved
    private int announcedVisit;

    private boolean moving;

    /** A machine that has no states until {@link #define}. */
    public StateMachine() {}

    /** Names the states, as in {@code define(Phase.values())}. It begins in the first. Every peer calls this, once. */
    @SafeVarargs
    public final void define(S... states) {
        if (states.length == 0) {
            throw new IllegalArgumentException("A state machine needs a state; pass your enum's values()");
        } else if (!this.states.isEmpty()) {
            throw new IllegalStateException("This state machine has its states already: " + this.states);
        }
        this.states = List.of(states);
        Visit restored = visit;
        if (restored != null && restored.number == announcedVisit) {
            announced = state();
            if (!announced.name().equals(restored.state)) {
                throw new SaveException(
                        "The state machine on " + object() + " was saved in the state " + restored.state
                                + ", which is not among " + this.states
                                + ". Give it today's name with Migration.convert(\"Visit\", ...), under the key \"state\".",
                        null);
            }
        }
    }

    /**
     * For the host: moves to a state, unless it is there already. Called from a listener, it moves once every listener
     * has heard of the move before.
     */
    public final void go(S state) {
        if (!defined().contains(Objects.requireNonNull(state, "state"))) {
            throw new IllegalArgumentException(state + " is not one of this machine's states, which are " + states);
        } else if (mayDrive("go")) {
            waiting.add(state);
            advance();
        }
    }

    /** The present state. It is the first until a client has heard from the host, or if it lacks the host's. */
    public final S state() {
        List<S> all = defined();
        Visit present = visit;
        for (int i = 0; present != null && i < all.size(); i++) {
            if (all.get(i).name().equals(present.state)) {
                return all.get(i);
            }
        }
        return all.get(0);
    }

    /** Whether this is the present state. Before {@link #define}, none is. */
    public final boolean is(S state) {
        return !states.isEmpty() && state() == state;
    }

    /** The seconds since the host entered the present state. */
    public final float elapsed() {
        Visit present = visit;
        return present == null ? 0 : (float) Math.max(0, now() - present.since);
    }

    /** Runs {@code callback} each time that {@code state} is entered, until {@code listener} is destroyed. */
    public final void onEnter(Behaviour listener, S state, Runnable callback) {
        listen(entered, listener, state, callback);
    }

    /** Runs {@code callback} each time that {@code state} is left, until {@code listener} is destroyed. */
    public final void onExit(Behaviour listener, S state, Runnable callback) {
        listen(exited, listener, state, callback);
    }

    @Override
    protected void onStart() {
        double shift = takeClockShift();
        Visit present = visit;
        if (shift != 0 && present != null) {
            visit = new Visit(present.number, present.state, present.since + shift);
        }
    }

    @Override
    protected void onUpdate(float dt) {
        if (states.isEmpty()) {
            return;
        } else if (drives()) {
            advance();
        } else {
            // The states may have been defined after the host's arrived.
            announce();
        }
    }

    private void listen(Event<S> event, Behaviour listener, S state, Runnable callback) {
        Objects.requireNonNull(state, "state");
        Objects.requireNonNull(callback, "callback");
        event.subscribe(listener, heard -> {
            if (heard == state) {
                callback.run();
            }
        });
    }

    private List<S> defined() {
        if (states.isEmpty()) {
            throw new IllegalStateException("The state machine on " + object()
                    + " has no states; call define(YourEnum.values()) in onStart(), on every peer");
        }
        return states;
    }

    private void advance() {
        if (moving) {
            return;
        }
        moving = true;
        try {
            if (visit == null) {
                enter(states.get(0));
            }
            for (S next = waiting.poll(); next != null; next = waiting.poll()) {
                if (next != state()) {
                    enter(next);
                }
            }
        } finally {
            moving = false;
        }
    }

    private void enter(S state) {
        visit = new Visit(announcedVisit + 1, state.name(), now());
        publish();
    }

    @Override
    final void arrived() {
        if (!states.isEmpty()) {
            super.arrived();
        }
    }

    @Override
    final void announce() {
        Visit present = visit;
        if (present == null || present.number == announcedVisit) {
            return;
        }
        S before = announced;
        S now = state();
        announcedVisit = present.number;
        announced = now;
        if (!now.name().equals(present.state)) {
            logWarning("The host is in the state " + present.state + ", which is not among " + states
                    + ". Define the same states on every peer.");
        }
        if (before != null) {
            exited.emit(before);
        }
        entered.emit(now);
    }
}
