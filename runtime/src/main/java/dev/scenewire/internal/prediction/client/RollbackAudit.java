package dev.scenewire.internal.prediction.client;

import dev.scenewire.internal.log.WorldLog;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.simulation.Frames;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.WorldAccess;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds what {@code onSimulate} depends on and should not. Running each step twice shows state that a rollback does not
 * restore, and corrections that never stop show state that differs from the host's.
 */
final class RollbackAudit {
    /** A push or a stall is over long before this many states. */
    private static final int ENDLESS = 90;

    private final WorldLog log;
    private final WorldAccess world;
    private final Predictor predictor;
    private final CallbackFailures failures;

    RollbackAudit(WorldAccess world, Predictor predictor, CallbackFailures failures, WorldLog log) {
        this.log = log;
        this.world = world;
        this.predictor = predictor;
        this.failures = failures;
    }

    boolean hasAnythingToCheck() {
        return predictor.all.stream().anyMatch(predicted -> !predicted.states.group.isEmpty());
    }

    /** Call this after a step has run for the first time. */
    void check(long step) {
        List<Predicted> audited = List.copyOf(predictor.all);
        List<Map<String, @Nullable Object>> unsynced =
                audited.stream().map(this::unsyncedOf).toList();
        predictor.repeatStep();
        for (int i = 0; i < audited.size(); i++) {
            Predicted predicted = audited.get(i);
            Frames states = predicted.states;
            for (int index = 0; index < states.group.fields.length; index++) {
                if (!states.isHeldBy(step, index, predicted.behaviour)) {
                    String problem = describe(predicted, step, index, unsynced.get(i));
                    failures.report(predicted.behaviour, "The rollback audit", new IllegalStateException(problem));
                    return;
                }
            }
        }
    }

    /** Call this when the host's state for a step has arrived, before it is restored. */
    void compare(long step, long present) {
        for (Predicted predicted : predictor.all) {
            boolean comparable = predicted.role != null && predicted.remembers(step, present);
            int index = comparable ? predicted.states.firstDifference(step, predicted.confirmed, 0) : -1;
            predicted.misses = index < 0 ? 0 : predicted.misses + 1;
            if (predicted.misses == ENDLESS
                    && log.isFirstWarningOf(List.of("corrections", predicted.behaviour.getClass()))) {
                log.warn(predicted.states.group.fields[index].name + " on " + predicted.simulated.object
                        + " is corrected all the time: after step " + step + " it was "
                        + predicted.states.get(step, index) + " here and "
                        + predicted.confirmed.get(0, index) + " on the host. Check that onSimulate reads only inputs,"
                        + " predicted fields and step(). This is logged once.");
            }
        }
    }

    private String describe(Predicted predicted, long step, int index, Map<String, @Nullable Object> before) {
        SyncedField field = predicted.states.group.fields[index];
        List<String> suspects = new ArrayList<>();
        unsyncedOf(predicted).forEach((name, value) -> {
            if (!Objects.equals(value, before.get(name))) {
                suspects.add(name);
            }
        });
        return field.name + " on " + predicted.simulated.object + " was " + predicted.states.get(step, index)
                + " after step " + step + ", and " + field.get(predicted.behaviour) + " after the same step ran again."
                + " It depends on something that does not roll back"
                + (suspects.isEmpty() ? "" : ", perhaps " + String.join(" or ", suspects))
                + ". Give that @Sync(predict = true), or set it in onRollback().";
    }

    private Map<String, @Nullable Object> unsyncedOf(Predicted predicted) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        world.listUnsynced(predicted.behaviour, values::put);
        return values;
    }
}
