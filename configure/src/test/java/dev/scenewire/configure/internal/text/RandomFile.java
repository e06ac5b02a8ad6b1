package dev.scenewire.configure.internal.text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A file in a random mix of the styles that people type, which knows where it has put each entry. */
final class RandomFile {
    /** From the entry's dash or key, and from its value, to its end. */
    record Range(int start, int valueStart, int end, boolean isScalar) {}

    static final String ANCHORS = "anchors";

    final Map<List<Object>, Range> entries = new LinkedHashMap<>();
    final String lineBreak;
    final String text;
    private final StringBuilder out = new StringBuilder();
    private final Random random;
    private final boolean json;
    private final String step;
    private int serial;
    private boolean inBlockText;

    RandomFile(Random random, boolean json) {
        this.random = random;
        this.json = json;
        lineBreak = oneIn(3) ? "\r\n" : "\n";
        step = json && oneIn(3) ? "\t" : " ".repeat(2 + random.nextInt(3));
        if (json) {
            flow(List.of(), "", true);
        } else {
            out.append(oneIn(4) ? "# top 🎮" + lineBreak + "---" + lineBreak : "")
                    .append(ANCHORS + ": [&text shared, &list [a, 'b'], &map {m1: x, m2: {deep: y}}]");
            newLine("");
            block(List.of(), "", true);
        }
        if (inBlockText || !oneIn(4)) {
            newLine("");
        }
        text = out.toString();
    }

    private void block(List<Object> path, String indent, boolean isMap) {
        if (isMap && !path.isEmpty() && oneIn(6)) {
            out.append("<<: *map");
            newLine(indent);
        }
        int size = 1 + random.nextInt(4);
        for (int i = 0; i < size; i++) {
            if (i > 0) {
                newLine(indent);
            }
            int start = out.length();
            List<Object> at = with(path, isMap ? key() : (Object) i);
            out.append(isMap ? ":" : "-");
            int valueStart = out.length();
            entries.put(at, null);
            boolean scalar = blockValue(at, indent, isMap);
            entries.put(at, new Range(start, valueStart, out.length(), scalar));
        }
    }

    private boolean blockValue(List<Object> path, String indent, boolean afterKey) {
        if (path.size() < 4 && oneIn(2)) {
            boolean isMap = random.nextBoolean();
            if (!afterKey && random.nextBoolean()) {
                out.append(' ');
                block(path, indent + "  ", isMap);
            } else {
                String inner = afterKey && !isMap && oneIn(3) ? indent : indent + step;
                out.append(oneIn(6) ? " &a" + serial++ : "");
                newLine(inner);
                block(path, inner, isMap);
            }
            return false;
        } else if (oneIn(12)) {
            out.append(oneIn(2) ? " |" : " >-").append(lineBreak + indent + step + "one # not a comment");
            out.append(lineBreak + indent + step + "two");
            inBlockText = true;
            return true;
        } else if (oneIn(10)) {
            return true;
        }
        out.append(' ');
        return inline(path, indent);
    }

    private boolean inline(List<Object> path, String indent) {
        if (!json && oneIn(8)) {
            int which = random.nextInt(3);
            out.append(List.of("*text", "*list", "*map").get(which));
            return which == 0;
        }
        out.append(!json && oneIn(10) ? "&a" + serial++ + " " : "");
        if (path.size() < 4 && oneIn(3)) {
            flow(path, indent, random.nextBoolean());
            return false;
        }
        String value = "v" + serial++ + List.of("", " é", "😀", " x").get(random.nextInt(4));
        out.append(!json && oneIn(12) ? "~" : quoted(value));
        return true;
    }

    private void flow(List<Object> path, String indent, boolean isMap) {
        boolean ownLines = oneIn(json ? 1 + path.size() : 3);
        int size = random.nextInt(4);
        out.append(isMap ? '{' : '[');
        for (int i = 0; i < size; i++) {
            out.append(i > 0 ? "," : "");
            if (ownLines) {
                newLine(indent + step);
            } else {
                out.append(i > 0 || oneIn(5) ? " " : "");
            }
            int start = out.length();
            List<Object> at = with(path, isMap ? key() : (Object) i);
            out.append(isMap ? ": " : "");
            int valueStart = out.length();
            entries.put(at, null);
            boolean scalar = (isMap && !json && oneIn(8)) || inline(at, indent + step);
            entries.put(at, new Range(start, valueStart, out.length(), scalar));
        }
        out.append(size > 0 && oneIn(5) ? "," : "");
        if (ownLines && !oneIn(4)) {
            newLine(json ? indent : indent + " ");
        }
        out.append(isMap ? '}' : ']');
    }

    private String key() {
        String key = oneIn(8) ? String.valueOf(serial++) : "k" + serial++ + (oneIn(6) ? " ключ" : "");
        out.append(quoted(key));
        return key;
    }

    private String quoted(String text) {
        String quote = json ? "\"" : List.of("", "", "", "'", "\"").get(random.nextInt(5));
        return quote + text + quote;
    }

    private void newLine(String indent) {
        out.append(oneIn(3) && !inBlockText ? comment() : "").append(lineBreak).append(oneIn(8) ? lineBreak : "");
        out.append(oneIn(6) ? indent + comment().strip() + lineBreak : "").append(indent);
        inBlockText = false;
    }

    private String comment() {
        String words = "c" + serial++ + ", [x]: \"😀";
        return json && oneIn(3) ? "  /* " + words + " */" : json ? " // " + words : "  # " + words;
    }

    private boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }

    static List<Object> with(List<Object> path, Object step) {
        List<Object> longer = new ArrayList<>(path);
        longer.add(step);
        return longer;
    }
}
