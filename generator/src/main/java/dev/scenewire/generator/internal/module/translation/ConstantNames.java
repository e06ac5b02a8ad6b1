package dev.scenewire.generator.internal.module.translation;

import dev.scenewire.generator.module.Names;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Names constants after keys: {@code menu.newGame} gives {@code MENU_NEW_GAME}. No keyword is in capitals. */
final class ConstantNames {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{Nd}][\\p{L}\\p{Nd}\\p{Mn}\\p{Mc}]*+");
    private static final Pattern HUMP =
            Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})|(?<=[\\p{Lu}\\p{Nd}])(?=\\p{Lu}\\p{Ll})");

    private ConstantNames() {}

    /** A distinct name for each key, in order. {@code fallback} stands in for a key with no letter or digit. */
    static List<String> of(List<String> keys, String fallback) {
        return Names.deduplicate(keys.stream().map(key -> of(key, fallback)).toList());
    }

    private static String of(String key, String fallback) {
        String name = WORD.matcher(Normalizer.normalize(key, Normalizer.Form.NFC))
                .results()
                .map(MatchResult::group)
                .flatMap(HUMP::splitAsStream)
                .collect(Collectors.joining("_"))
                .toUpperCase(Locale.ROOT);
        if (name.isEmpty()) {
            return fallback;
        }
        return Character.isDigit(name.codePointAt(0)) ? "_" + name : name;
    }
}
