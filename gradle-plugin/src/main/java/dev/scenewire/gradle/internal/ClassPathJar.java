package dev.scenewire.gradle.internal;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import org.gradle.api.Action;
import org.gradle.api.Task;
import org.gradle.api.model.ObjectFactory;
import org.gradle.api.tasks.JavaExec;

/**
 * Lets a game run from a path that holds the class path's separator. Java's option cannot escape it, but a jar's
 * manifest lists the same entries as URLs.
 */
final class ClassPathJar implements Action<Task> {
    private final ObjectFactory objects;

    ClassPathJar(ObjectFactory objects) {
        this.objects = objects;
    }

    @Override
    public void execute(Task task) {
        JavaExec run = (JavaExec) task;
        Set<File> entries = run.getClasspath().getFiles();
        if (entries.stream().noneMatch(entry -> entry.getPath().contains(File.pathSeparator))) {
            return;
        }
        String urls = entries.stream()
                .map(entry -> entry.toPath().toUri().toASCIIString())
                .collect(Collectors.joining(" "));
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, urls);
        try {
            // The build folder's path has the separator too.
            Path jar = Files.createTempFile("scenewire-class-path", ".jar");
            jar.toFile().deleteOnExit();
            new JarOutputStream(Files.newOutputStream(jar), manifest).close();
            run.setClasspath(objects.fileCollection().from(jar.toFile()));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
