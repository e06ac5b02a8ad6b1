package dev.scenewire;

import dev.scenewire.internal.text.BakedTexts;
import dev.scenewire.internal.text.Placeholders;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The project's texts, in one world's current language. Call it on the thread that ticks.
 *
 * <pre>{@code
 * root().translations().translate(TextKeys.GREETING, "name", player.name());
 * }</pre>
 */
public final class Translations {
    /** A language of the project. The generated enum {@code Language} implements this. */
    public interface Language {
        /** The {@code key} of its file, such as {@code es}. */
        String key();

        /** Its name for a menu. */
        String label();
    }

    private final Event<Language> changed = new Event<>();
    private List<Language> languages = List.of();
    private @Nullable BakedTexts baked;
    private int current;
    private Map<String, String> texts = Map.of();
    private Map<String, String> fallback = Map.of();

    Translations() {}

    /** Only the first scene's call counts, so the language carries on. */
    void load(Class<?> anchor, String resource, List<Language> listed) {
        if (baked == null) {
            baked = BakedTexts.load(anchor, resource, keysOf(listed));
            languages = listed;
            fallback = baked.textsOf(0);
            texts = fallback;
        }
    }

    /** The text for a key: in the current language, else in the first, else the key itself. */
    public String translate(String key) {
        return translate(key, Map.of());
    }

    /** The text for a key, with its placeholders filled from pairs: {@code translate(key, "name", name, "n", 3)}. */
    public String translate(String key, @Nullable Object... namesAndValues) {
        Map<String, @Nullable Object> arguments = new HashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            if (!(namesAndValues[i] instanceof String name) || i + 1 == namesAndValues.length) {
                throw new IllegalArgumentException("The arguments for '" + key + "' must be pairs of a name and a"
                        + " value, but '" + namesAndValues[i] + "' starts no such pair");
            }
            arguments.put(name, namesAndValues[i + 1]);
        }
        return translate(key, arguments);
    }

    /**
     * The text for a key, with each placeholder replaced by {@link String#valueOf(Object)} of its argument. One that has
     * no argument stays as written, and an argument's own text is never expanded.
     */
    public String translate(String key, Map<String, ? extends @Nullable Object> arguments) {
        String text = texts.get(Objects.requireNonNull(key, "key"));
        if (text == null) {
            text = fallback.get(key);
        }
        return text == null ? key : Placeholders.fill(text, arguments);
    }

    /** The languages in the order of the settings, for a menu. */
    public List<Language> languages() {
        return languages;
    }

    /** The current language, which starts as the first; null where the project lists none. */
    public @Nullable Language language() {
        return languages.isEmpty() ? null : languages.get(current);
    }

    /** Makes this the current language. */
    public void setLanguage(Language language) {
        setLanguage(language.key());
    }

    /**
     * Makes the language with this key the current one.
     *
     * @throws IllegalArgumentException if no language has the key
     */
    public void setLanguage(String key) {
        List<String> keys = keysOf(languages);
        int index = keys.indexOf(Objects.requireNonNull(key, "key"));
        if (index < 0) {
            throw new IllegalArgumentException("There is no language '" + key + "'; the project lists "
                    + (keys.isEmpty() ? "none" : String.join(", ", keys)));
        }
        if (index != current) {
            texts = index == 0 ? fallback : Objects.requireNonNull(baked).textsOf(index);
            current = index;
            changed.emit(languages.get(index));
        }
    }

    /** Emitted with the new language, once it is current. Setting the current language again emits nothing. */
    public Event<Language> changed() {
        return changed;
    }

    private static List<String> keysOf(List<Language> languages) {
        return languages.stream().map(Language::key).toList();
    }
}
