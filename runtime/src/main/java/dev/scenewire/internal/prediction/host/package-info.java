/**
 * The host's side of prediction: it runs clients' inputs, tells each client the state of what it predicts, and knows which
 * moment each was shown. Start at {@code HostPrediction}.
 */
@NullMarked
package dev.scenewire.internal.prediction.host;

import org.jspecify.annotations.NullMarked;
