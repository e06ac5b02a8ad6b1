package dev.scenewire;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What only some behaviours need: named events, subscriptions, a second update callback or an unusual root. */
final class BehaviourExtras {
    /** The root of a behaviour that has no object, or was constructed with another world's. */
    @Nullable
    Root root;

    private @Nullable Subscriptions subscriptions;
    private @Nullable Map<String, NamedEvent> events;

    // The event that was emitted last. Names are nearly always constants, so a repeat skips the map.
    private @Nullable String lastName;
    private Runnable @Nullable [] lastCallbacks;
    private int lastCount;

    private int updateSlot = SubscriberList.ABSENT;
    private int fixedUpdateSlot = SubscriberList.ABSENT;
    private int preRenderSlot = SubscriberList.ABSENT;

    void subscribe(Behaviour listener, String name, Runnable callback) {
        if (events == null) {
            events = new HashMap<>();
        }
        NamedEvent event = events.get(Objects.requireNonNull(name, "event"));
        if (event == null) {
            event = new NamedEvent(this);
            events.put(name, event);
        }
        event.add(listener, callback);
        forgetLastEvent();
    }

    @SuppressWarnings("ReferenceEquality")
    void emit(String name) {
        Runnable[] callbacks = name == lastName ? lastCallbacks : find(name);
        if (callbacks != null) {
            for (int i = 0, count = lastCount; i < count; i++) {
                callbacks[i].run();
            }
        }
    }

    /** Hears that an event's callbacks have grown or moved. */
    void forgetLastEvent() {
        lastName = null;
        lastCallbacks = null;
    }

    Subscriptions subscriptions() {
        if (subscriptions == null) {
            subscriptions = new Subscriptions();
        }
        return subscriptions;
    }

    void cancelSubscriptions() {
        if (subscriptions != null) {
            subscriptions.cancelAll();
            subscriptions = null;
        }
    }

    int slotIn(int callback) {
        return callback == Callbacks.UPDATE
                ? updateSlot
                : callback == Callbacks.FIXED_UPDATE ? fixedUpdateSlot : preRenderSlot;
    }

    void setSlotIn(int callback, int slot) {
        if (callback == Callbacks.UPDATE) {
            updateSlot = slot;
        } else if (callback == Callbacks.FIXED_UPDATE) {
            fixedUpdateSlot = slot;
        } else {
            preRenderSlot = slot;
        }
    }

    private Runnable @Nullable [] find(String name) {
        NamedEvent event = events == null ? null : events.get(name);
        if (event == null) {
            return null;
        }
        lastName = name;
        lastCallbacks = event.callbacks();
        lastCount = event.size();
        return lastCallbacks;
    }
}
