package dev.scenewire.generator.internal.scene;

import static dev.scenewire.generator.report.Diagnostics.quote;

import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.model.ValueKind;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.yaml.Node;
import dev.scenewire.generator.yaml.Scalar;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a scalar as the Java type that its field has. What cannot be read is reported, and gives nothing. */
final class Literals {
    private static final Pattern INTEGER =
            Pattern.compile("([-+]?)(?:0x([0-9a-f]{1,64})|0o([0-7]{1,64})|([0-9]{1,400}))");
    private static final Pattern DECIMAL = Pattern.compile("[-+]?([0-9]++(?:\\.[0-9]*+)?|\\.[0-9]++)(e[-+]?[0-9]++)?");
    private static final Pattern DIGIT_SEPARATOR = Pattern.compile("(?<=[0-9a-f])_(?=[0-9a-f])");

    private final Diagnostics diagnostics;

    Literals(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    Optional<?> read(Node node, ValueKind kind, String what) {
        return switch (kind) {
            case BOOLEAN -> Optional.of(node.asBoolean(what, false, diagnostics));
            case BYTE -> integer(node, what, Byte.MIN_VALUE, Byte.MAX_VALUE);
            case SHORT -> integer(node, what, Short.MIN_VALUE, Short.MAX_VALUE);
            case INT -> integer(node, what, Integer.MIN_VALUE, Integer.MAX_VALUE);
            case LONG -> integer(node, what, Long.MIN_VALUE, Long.MAX_VALUE);
            case FLOAT, DOUBLE -> decimal(node, what, kind == ValueKind.FLOAT);
            case CHAR -> character(node, what);
            default -> node.asText(what, diagnostics);
        };
    }

    Optional<String> constant(Node node, TypeInfo type, String what) {
        return node.asText(what, diagnostics).flatMap(text -> {
            List<String> matches = type.constants().contains(text)
                    ? List.of(text)
                    : type.constants().stream().filter(text::equalsIgnoreCase).toList();
            if (matches.size() > 1) {
                String rule = quote(text) + " matches several constants of " + type + ": " + Diagnostics.list(matches);
                diagnostics.error(node.place(), rule, "write it in the letter case of the one you mean");
            } else if (matches.isEmpty()) {
                String fix = "its constants are " + Diagnostics.list(type.constants());
                diagnostics.unknown(
                        node.place(), type + " has no constant " + quote(text), text, type.constants(), fix);
            }
            return matches.size() == 1 ? Optional.of(matches.get(0)) : Optional.empty();
        });
    }

    private Optional<Long> integer(Node node, String what, long min, long max) {
        Optional<BigInteger> parsed = parseInteger(numberText(node));
        if (parsed.isEmpty()) {
            node.mismatch(what, "a whole number", "write digits only, such as 42, -7 or 0xFF", diagnostics);
            return Optional.empty();
        }
        BigInteger value = parsed.get();
        if (value.bitLength() >= Long.SIZE || value.longValue() < min || value.longValue() > max) {
            return outOfRange(node, what, "write a number from " + min + " to " + max);
        }
        return Optional.of(value.longValue());
    }

    private Optional<Number> decimal(Node node, String what, boolean single) {
        String typed = numberText(node);
        String text = typed.contains("0x") || typed.contains("0o")
                ? parseInteger(typed).map(BigInteger::toString).orElse(typed)
                : typed;
        Matcher finite = DECIMAL.matcher(text);
        String java = switch (text) {
            case ".inf", "+.inf" -> "Infinity";
            case "-.inf" -> "-Infinity";
            case ".nan" -> "NaN";
            default -> finite.matches() ? text : "";
        };
        if (java.isEmpty()) {
            node.mismatch(what, "a number", "write it with a point and no unit, such as 1.5, 2e3 or .inf", diagnostics);
            return Optional.empty();
        }
        Number value = single ? (Number) Float.valueOf(java) : (Number) Double.valueOf(java);
        boolean lost = finite.matches()
                && (Double.isInfinite(value.doubleValue())
                        || (value.doubleValue() == 0 && finite.group(1).chars().anyMatch(digit -> digit > '0')));
        if (lost) {
            String range = single ? "1.4e-45 to 3.4e38" : "4.9e-324 to 1.7e308";
            return outOfRange(node, what, "write 0, or a number whose size is from " + range);
        }
        return Optional.of(value);
    }

    private Optional<Long> character(Node node, String what) {
        if (node instanceof Scalar scalar && scalar.text().length() == 1) {
            return Optional.of((long) scalar.text().charAt(0));
        }
        node.mismatch(what, "one character", "write one, or make the field a String", diagnostics);
        return Optional.empty();
    }

    private <T> Optional<T> outOfRange(Node node, String what, String fix) {
        diagnostics.error(node.place(), node.describe() + " is out of range for " + what, fix);
        return Optional.empty();
    }

    private static Optional<BigInteger> parseInteger(String text) {
        Matcher match = INTEGER.matcher(text);
        if (!match.matches()) {
            return Optional.empty();
        }
        int group = match.group(2) != null ? 2 : match.group(3) != null ? 3 : 4;
        return Optional.of(new BigInteger(match.group(1) + match.group(group), group == 2 ? 16 : group == 3 ? 8 : 10));
    }

    private static String numberText(Node node) {
        String text = node instanceof Scalar scalar ? scalar.text().toLowerCase(Locale.ROOT) : "";
        return text.contains("_") ? DIGIT_SEPARATOR.matcher(text).replaceAll("") : text;
    }
}
