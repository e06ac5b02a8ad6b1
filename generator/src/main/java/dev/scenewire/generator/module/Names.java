package dev.scenewire.generator.module;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** Turns users' text into Java names, the same in every locale. */
public final class Names {
    // A mark stays with its letter: many scripts write vowels that way.
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{Nd}][\\p{L}\\p{Nd}\\p{Mn}\\p{Mc}]*+");

    private Names() {}

    /** Keeps letters and digits, capitalises each word and guards a leading digit: {@code HelloWorld}, {@code _1up}. */
    public static String sanitize(String text) {
        StringBuilder name = new StringBuilder();
        for (Matcher word = WORD.matcher(Normalizer.normalize(text, Normalizer.Form.NFC)); word.find(); ) {
            int first = word.group().codePointAt(0);
            name.appendCodePoint(Character.toUpperCase(first))
                    .append(word.group().substring(Character.charCount(first)));
        }
        return !name.isEmpty() && Character.isDigit(name.codePointAt(0)) ? "_" + name : name.toString();
    }

    /** The first of these texts that leaves anything when it is sanitised; empty if none does. */
    public static String firstUsable(String... texts) {
        return List.of(texts).stream()
                .map(Names::sanitize)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** Lowers a sanitised name's leading capitals ({@code HUDPanel} gives {@code hudPanel}) and guards a keyword. */
    public static String accessor(String name) {
        int[] letters = name.codePoints().toArray();
        for (int i = 0; i < letters.length && Character.isUpperCase(letters[i]); i++) {
            boolean startsNextWord = i > 0 && i + 1 < letters.length && Character.isLowerCase(letters[i + 1]);
            if (startsNextWord) {
                break;
            }
            letters[i] = Character.toLowerCase(letters[i]);
        }
        String lowered = new String(letters, 0, letters.length);
        return SourceVersion.isKeyword(lowered, SourceVersion.RELEASE_17) ? lowered + "_" : lowered;
    }

    /** The names in the same order, with 2, 3 and so on appended to each repeat. A repeat takes no name in the list. */
    public static List<String> deduplicate(List<String> names) {
        Set<String> taken = new HashSet<>(names);
        Set<String> seen = new HashSet<>();
        Map<String, Integer> lastSuffix = new HashMap<>();
        List<String> unique = new ArrayList<>();
        for (String name : names) {
            String candidate = name;
            for (boolean free = seen.add(name); !free; free = taken.add(candidate)) {
                candidate = name + lastSuffix.merge(name, 2, (last, unused) -> last + 1);
            }
            unique.add(candidate);
        }
        return unique;
    }

    /** Users' text as code in Javadoc. Whatever could end the comment, or be a tag or an escape, becomes an entity. */
    public static String javadoc(String text) {
        StringBuilder escaped = new StringBuilder();
        text.codePoints().forEach(character -> {
            if (Character.isLetterOrDigit(character) || " /_-.,:#()".indexOf(character) >= 0) {
                escaped.appendCodePoint(character);
            } else {
                escaped.append("&#").append(character).append(';');
            }
        });
        return text.contentEquals(escaped) ? "{@code " + text + "}" : "<code>" + escaped + "</code>";
    }
}
