package dev.scenewire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Every rule holds for both forms: by name, and typed. */
@ParameterizedClass
@ValueSource(booleans = {false, true})
class EventTest {
    private final boolean typed;
    private final TestRoot root = new TestRoot();
    private final Probe emitter = new Probe();
    private final Event<String> event = new Event<>();
    private final Probe listener = root.start(new Probe());
    private final List<Object> heard = new ArrayList<>();

    EventTest(boolean typed) {
        this.typed = typed;
    }

    private void on(Behaviour who, Runnable callback) {
        if (typed) {
            event.subscribe(who, payload -> {
                assertThat(payload).isEqualTo("payload");
                callback.run();
            });
        } else {
            emitter.subscribe(who, "ping", callback);
        }
    }

    private void emit() {
        if (typed) {
            event.emit("payload");
        } else {
            emitter.emit("other");
            emitter.emit(new StringBuilder("ping").toString());
        }
    }

    @Test
    void deliveryFollowsSubscriptionOrderAndRepeats() {
        emit();
        Runnable first = () -> heard.add(1);
        on(listener, first);
        on(new Probe(), () -> heard.add(2));
        on(listener, first);
        emit();
        assertThat(heard).containsExactly(1, 2, 1);
    }

    @Test
    void subscriptionDuringAnEmitFirstHearsTheNext() {
        on(listener, () -> on(listener, () -> heard.add("late")));
        emit();
        assertThat(heard).isEmpty();
        emit();
        assertThat(heard).containsExactly("late");
    }

    @Test
    void emitsNest() {
        on(listener, () -> {
            heard.add("a");
            if (heard.size() == 1) {
                emit();
            }
        });
        on(listener, () -> heard.add("b"));
        emit();
        assertThat(heard).containsExactly("a", "a", "b", "b");
    }

    @Test
    void nullListenerThrowsWhenTheEmitReachesIt() {
        on(listener, () -> heard.add("before"));
        on(null, () -> heard.add("null"));
        on(listener, () -> heard.add("after"));
        assertThatNullPointerException().isThrownBy(this::emit);
        assertThat(heard).containsExactly("before");
    }

    @Test
    void callbackFailureReachesTheEmitter() {
        on(listener, Probe::fail);
        assertThatIllegalStateException().isThrownBy(this::emit).withMessage("boom");
    }

    @Test
    void listenerDestroyedMidEmitIsSkippedEvenAfterStorageGrew() {
        on(new Probe(), () -> {
            for (int i = 0; i < 20; i++) {
                on(new Probe(), () -> heard.add("late"));
            }
            root.world().close();
        });
        on(listener, () -> heard.add("destroyed"));
        on(new Probe(), () -> heard.add("alive"));
        emit();
        assertThat(heard).containsExactly("alive");
    }

    @Test
    void destroyedListenerIsReleasedWithoutAnEmit() {
        WeakReference<Probe> gone = new WeakReference<>(subscribedAndDestroyed());
        System.gc();
        assertThat(gone.get()).isNull();
    }

    private Probe subscribedAndDestroyed() {
        Probe passing = root.start(new Probe());
        on(listener, () -> {});
        on(passing, passing::isEnabled);
        on(listener, () -> {});
        passing.destroy();
        root.tick();
        return passing;
    }

    @Test
    void listenerDoesNotKeepAnEmitterAlive() {
        WeakReference<Probe> gone = new WeakReference<>(heardOnce());
        System.gc();
        assertThat(gone.get()).isNull();
    }

    private Probe heardOnce() {
        Probe passing = new Probe();
        passing.subscribe(listener, "ping", passing::isEnabled);
        return passing;
    }

    @Test
    void randomSubscriptionsAndRemovalsMatchAPlainList() {
        for (int seed = 0; seed < 20; seed++) {
            Random random = new Random(seed);
            List<Probe> alive = new ArrayList<>();
            List<Probe> model = new ArrayList<>();
            for (int step = 0; step < 300 || !alive.isEmpty(); step++) {
                if (step < 300 && (alive.isEmpty() || random.nextInt(3) > 0)) {
                    if (alive.isEmpty() || random.nextBoolean()) {
                        alive.add(root.start(new Probe()));
                    }
                    Probe who = alive.get(random.nextInt(alive.size()));
                    on(who, () -> heard.add(who));
                    model.add(who);
                } else {
                    Probe who = alive.remove(random.nextInt(alive.size()));
                    who.destroy();
                    root.tick();
                    model.removeIf(who::equals);
                }
                heard.clear();
                emit();
                assertThat(heard).as("seed %d, step %d", seed, step).isEqualTo(model);
            }
        }
    }
}
