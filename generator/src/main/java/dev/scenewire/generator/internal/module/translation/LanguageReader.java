package dev.scenewire.generator.internal.module.translation;

import static dev.scenewire.generator.report.Diagnostics.number;
import static dev.scenewire.generator.report.Diagnostics.quote;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.module.ProjectFiles;
import dev.scenewire.generator.report.Diagnostics;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one language file, and reports every mistake in it. */
final class LanguageReader {
    private static final List<String> KEYS = List.of("key", "label", "entries", "format", "$schema");

    private static final char REPLACEMENT = '\uFFFD';

    // Keys and labels become Java constants, which hold 65,535 bytes at most.
    private static final int LONGEST_NAME = 1_000;

    private final Diagnostics diagnostics;
    private final List<Diagnostic> mistakes = new ArrayList<>();
    private final Set<String> present = new HashSet<>();
    private final Map<String, LanguageFile.Entry> entries = new LinkedHashMap<>();
    private @Nullable String key;
    private String label = "";
    private Place keyPlace;
    private Place entriesPlace;

    private LanguageReader(Place file, Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
        keyPlace = file;
        entriesPlace = file;
    }

    /** Gives nothing where the file does not even say which language it is. */
    static Optional<LanguageFile> read(ProjectFiles files, Path file, Place place, Diagnostics diagnostics) {
        LanguageReader reader = new LanguageReader(place, diagnostics);
        try {
            JsonCursor.walk(files, file, place, reader.mistakes::add, reader::readTop);
        } catch (Refusal refusal) {
            reader.mistakes.add(refusal.diagnostic());
        } catch (IOException failure) {
            reader.error(
                    place, "this file cannot be read: " + failure, "check that it is readable, and saved as UTF-8");
        }
        reader.mistakes.forEach(diagnostics::add);
        return reader.result();
    }

    private Optional<LanguageFile> result() {
        return Optional.ofNullable(key)
                .map(known -> new LanguageFile(known, keyPlace, label, entriesPlace, entries, mistakes.isEmpty()));
    }

    private void readTop(JsonCursor json) throws IOException, Refusal {
        Place top = json.place();
        if (!json.isObject()) {
            throw new Refusal(
                    top,
                    "a language file must be an object, but is " + json.describe(),
                    "write {\"key\": \"en\", \"label\": \"English\", \"entries\": {}}");
        }
        json.forEachMember((name, place) -> readTopMember(json, name, place));
        require("key", "\"en\"", top);
        require("label", "\"English\"", top);
        require("entries", "{\"greeting\": \"Hello\"}", top);
    }

    private void readTopMember(JsonCursor json, String name, Place place) throws IOException, Refusal {
        present.add(name);
        switch (name) {
            case "format" -> checkFormat(json);
            case "key" -> {
                keyPlace = json.place();
                key = readName(json, "'key'").orElse(null);
            }
            case "label" -> label = readName(json, "'label'").orElse("");
            case "entries" -> readEntries(json, place);
            case "$schema" -> readText(json, "'$schema'");
            default -> {
                Optional<String> meant = diagnostics.nearest(name, KEYS);
                // A slip is one mistake, not an unknown key and a missing one.
                meant.ifPresent(present::add);
                error(
                        place,
                        "unknown key " + quote(name) + " in a language file",
                        meant.map(Diagnostics::didYouMean)
                                .orElse("texts go inside 'entries'; the keys here are " + Diagnostics.list(KEYS)));
            }
        }
    }

    private void checkFormat(JsonCursor json) throws IOException, Refusal {
        if (!json.text().equals("1")) {
            // What looked wrong so far may be right in that format.
            mistakes.clear();
            throw new Refusal(
                    json.place(),
                    "this file's format is " + json.describe() + ", and this Scenewire reads format 1",
                    "upgrade Scenewire, or write \"format\": 1");
        }
    }

    private void readEntries(JsonCursor json, Place place) throws IOException, Refusal {
        entriesPlace = place;
        if (json.isObject()) {
            json.forEachMember((name, namePlace) -> readEntry(json, name, namePlace));
        } else {
            error(
                    json.place(),
                    "'entries' must be an object, but is " + json.describe(),
                    "write \"key\": \"text\" pairs in { }");
        }
    }

    private void readEntry(JsonCursor json, String name, Place place) throws IOException, Refusal {
        checkCharacters(name, "an entry's key", place);
        if (!isUsableName(name, "an entry's key", place)) {
            return;
        }
        if (!json.isObject()) {
            readEntryText(json, name, place, "the entry " + quote(name));
            return;
        }
        Set<String> members = new HashSet<>();
        json.forEachMember((member, unused) -> {
            members.add(member);
            if (member.equals("label")) {
                readEntryText(json, name, place, "the label of " + quote(name));
            }
        });
        if (!members.contains("label")) {
            error(
                    place,
                    "the entry " + quote(name) + " is an object with no 'label'",
                    "put its text under \"label\"; entries do not nest, so name them as in \"menu.start\"");
        }
    }

    private void readEntryText(JsonCursor json, String name, Place place, String what) throws IOException, Refusal {
        readText(json, what).ifPresent(text -> entries.put(name, new LanguageFile.Entry(place, text, json.place())));
    }

    private Optional<String> readName(JsonCursor json, String what) throws IOException, Refusal {
        Optional<String> text = readText(json, what);
        return text.isPresent() && isUsableName(text.get(), what, json.place()) ? text : Optional.empty();
    }

    private Optional<String> readText(JsonCursor json, String what) throws IOException, Refusal {
        if (!json.isString()) {
            error(json.place(), what + " must be text, but is " + json.describe(), "write one text, in double quotes");
            return Optional.empty();
        }
        String text = json.text();
        checkCharacters(text, what, json.place());
        return Optional.of(text);
    }

    private boolean isUsableName(String name, String what, Place place) {
        int length = name.codePointCount(0, name.length());
        if (length == 0) {
            error(place, what + " is empty", "give it a value");
            return false;
        }
        if (length > LONGEST_NAME) {
            error(
                    place,
                    what + " has " + number(length) + " characters; the limit is " + number(LONGEST_NAME),
                    "shorten it");
            return false;
        }
        return true;
    }

    private void checkCharacters(String text, String what, Place place) throws Refusal {
        // One wrong encoding spoils many texts, so the first ends the file.
        if (text.indexOf(REPLACEMENT) >= 0) {
            throw new Refusal(
                    place,
                    what + " is not valid UTF-8, or has U+FFFD where a character was lost",
                    "save the file as UTF-8, and retype any character that is lost");
        }
        // JSON can escape half of a surrogate pair, which UTF-8 cannot store.
        if (text.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE)) {
            error(place, what + " has an escape that is half of a character", "type the character itself");
        }
    }

    private void require(String name, String example, Place top) {
        if (!present.contains(name)) {
            error(top, "'" + name + "' is missing", "add it, as in \"" + name + "\": " + example);
        }
    }

    private void error(Place place, String rule, String fix) {
        mistakes.add(Diagnostic.error(place, rule, fix));
    }
}
