package dev.scenewire.configure.internal.session;

import dev.scenewire.configure.internal.Refusal;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The files as the page has them, and the versions on disk that it had a moment ago. */
final class ShownFiles {
    private static final int MOST_SUPERSEDED = 32;

    private final Disk disk;
    private final Deque<Map.Entry<String, Content>> superseded = new ArrayDeque<>();
    private Map<String, Shown> shown = Map.of();
    private Map<String, Draft> drafts = Map.of();

    ShownFiles(Disk disk) {
        this.disk = disk;
    }

    Map<String, Shown> byName() {
        return shown;
    }

    void update(Stream<String> offered, Map<String, Draft> pending) {
        Map<String, Draft> earlierDrafts = drafts;
        drafts = pending;
        Map<String, Shown> files = new TreeMap<>();
        Stream.concat(offered, drafts.keySet().stream()).forEach(file -> files.computeIfAbsent(file, this::show));
        shown.forEach((file, old) -> {
            if (old.content() != null && !old.equals(files.get(file)) && !earlierDrafts.containsKey(file)) {
                superseded.push(Map.entry(file, old.content()));
            }
        });
        while (superseded.size() > MOST_SUPERSEDED) {
            superseded.removeLast();
        }
        shown = files;
    }

    /**
     * The version that an edit was meant for. If the disk has moved on meanwhile, the edit is still taken, and is then in
     * conflict like any other. Only a file that the generator has offered can be named.
     */
    Content asSeen(String file, String version) {
        Shown found = shown.getOrDefault(file, Shown.unreadable("it is not one of this project's Scenewire files"));
        if (found.content() != null && found.version().equals(version)) {
            return found.content();
        }
        String why = found.problem().isEmpty()
                ? " has just changed in another page, so this edit was not made"
                : " cannot be edited here: " + found.problem();
        return superseded.stream()
                .filter(old -> old.getKey().equals(file) && !drafts.containsKey(file))
                .map(Map.Entry::getValue)
                .filter(old -> old.version().equals(version))
                .findFirst()
                .orElseThrow(() -> new Refusal(file + why));
    }

    private Shown show(String file) {
        try {
            Draft draft = drafts.get(file);
            Content content = draft == null ? disk.read(file).orElse(null) : draft.edited();
            Shown before = shown.get(file);
            if (content == null) {
                return Shown.unreadable("it is missing");
            }
            return before != null && Objects.equals(content, before.content()) ? before : Shown.of(file, content);
        } catch (Refusal refusal) {
            return Shown.unreadable(String.valueOf(refusal.getMessage()));
        } catch (IOException failure) {
            return Shown.unreadable("it cannot be read: " + failure);
        }
    }
}
