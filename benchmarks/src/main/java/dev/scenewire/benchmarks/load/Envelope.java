package dev.scenewire.benchmarks.load;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.Base64;

/** A request or an answer as one marked line, since a JVM may print lines of its own to the same pipe. */
final class Envelope {
    private static final String MARK = "envelope ";

    private Envelope() {}

    static boolean isOne(String line) {
        return line.startsWith(MARK);
    }

    static String seal(Object content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(content);
        }
        return MARK + Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    static Object open(String line) throws IOException, ClassNotFoundException {
        byte[] bytes = Base64.getDecoder().decode(line.substring(MARK.length()));
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            return in.readObject();
        }
    }
}
