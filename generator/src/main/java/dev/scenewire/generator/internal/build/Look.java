package dev.scenewire.generator.internal.build;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.generator.internal.pass.Pass;
import dev.scenewire.generator.internal.pass.SourceHealth;
import java.util.List;

/** An open pass that changes nothing. {@code vanished} is what a build would warn of as gone, where it is clean. */
public record Look(Pass pass, SourceHealth sources, List<Diagnostic> vanished) {}
