package dev.scenewire.gradle.internal;

import org.gradle.api.tasks.TaskAction;
import org.gradle.work.DisableCachingByDefault;

/** Checks all that a source set runs on, which has more than its weave saw: later compilers' classes and run-time jars. */
@DisableCachingByDefault(because = "It has no output")
public abstract class ClassPathTask extends GeneratorTask {
    public ClassPathTask() {
        getOutputs().upToDateWhen(task -> true);
    }

    @TaskAction
    public void check() {
        call(Verb.CHECK_CLASS_PATH, null);
    }
}
