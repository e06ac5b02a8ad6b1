/**
 * A client's side of prediction: it runs ahead of the host, sends its inputs, and rolls back when the host's state differs.
 * Start at {@code StepScheduler}, and then {@code Predictor}.
 */
@NullMarked
package dev.scenewire.internal.prediction.client;

import org.jspecify.annotations.NullMarked;
