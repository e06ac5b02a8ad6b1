package dev.scenewire.generator.internal.build;

import dev.scenewire.generator.Project;
import dev.scenewire.generator.internal.index.SourceLookup;
import dev.scenewire.generator.internal.javac.Javac;
import dev.scenewire.generator.internal.javac.SourceText;
import dev.scenewire.generator.internal.pass.Inputs;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.weaver.Folders;
import dev.scenewire.weaver.Weaver;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Classes that are in their folder already, as a build tool leaves them. They are woven in place. */
record GivenClasses(Project project, Inputs inputs, Diagnostics diagnostics) implements Classes {
    @Override
    public void compile(List<SourceText> sources, boolean changed) throws IOException {
        if (!changed) {
            return;
        }
        // Generated code may name classes that the build tool has not compiled either.
        Map<String, byte[]> classes =
                Javac.classesOf(sources, Folders.read(project.classes(), ".class"), project, diagnostics::add);
        if (!diagnostics.hasErrors()) {
            new ClassesFolder(project).write(classes);
        }
    }

    @Override
    public Map<String, byte[]> weave(ClassPathCheck check) throws IOException {
        Weaver.weave(project.classes(), inputs.libraries().classes(), new SourceLookup(inputs::texts))
                .forEach(diagnostics::add);
        Map<String, byte[]> woven = Folders.read(project.classes(), ".class");
        if (!diagnostics.hasErrors()) {
            check.against(woven).forEach(diagnostics::add);
        }
        return woven;
    }

    @Override
    public void publish(Map<String, byte[]> resources) throws IOException {
        new ClassesFolder(project).writeResources(resources);
    }
}
