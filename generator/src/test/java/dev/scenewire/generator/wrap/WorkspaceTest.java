package dev.scenewire.generator.wrap;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a module with three wrappers that log: {@code @Put}, {@code @Get} and {@code @Call}. */
abstract class WorkspaceTest {
    @TempDir
    Path temp;

    Workspace module;

    @BeforeEach
    void createModule() throws Exception {
        module = new Workspace(temp.resolve("my module"))
                .source("t.Put", wrapper("Put", "PROPERTY_SET", "t.Rules.put"))
                .source("t.Get", wrapper("Get", "PROPERTY_GET", "t.Rules.get"))
                .source("t.Call", wrapper("Call", "METHOD", "t.Rules.call"))
                .source("t.Rules", """
                        public class Rules {
                            public static <T> void put(WrappedPropertySet<T> p) {
                                log(p.propertyName() + "=" + p.value());
                                p.set(p.value());
                            }
                            public static <T> T get(WrappedPropertyGet<T> p) {
                                log(p.propertyName() + "?");
                                return p.value();
                            }
                            public static <R> R call(WrappedMethod<R> m, Object... args) {
                                log(m.typeName().replaceAll(".*[.$]", "") + "." + m.methodName() + Arrays.deepToString(args));
                                return m.resume();
                            }
                        }""");
    }

    static String wrapper(String name, String kind, String callback) {
        return "@CodeGenerator(value = Wrap." + kind + ", callback = \"" + callback + "\") public @interface " + name
                + " {}";
    }
}
