package dev.scenewire.generator.internal.module.translation;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.scenewire.generator.index.RuntimeTypes;
import dev.scenewire.generator.module.Names;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import org.apache.commons.text.StringEscapeUtils;

/** Writes the enum of languages and the constants for keys. Neither holds an entry's text, so edits need no compile. */
final class TranslationClasses {
    private static final String KEYS = "TextKeys";

    // A constant takes three of a class file's 65,535 pool entries.
    private static final int KEYS_PER_CLASS = 20_000;

    private TranslationClasses() {}

    static ClassName enumName(String packageName) {
        return ClassName.get(packageName, "Language");
    }

    static List<TypeSpec> of(String packageName, List<LanguageFile> languages) {
        List<TypeSpec> classes = new ArrayList<>(List.of(languageEnum(enumName(packageName), languages)));
        classes.addAll(
                keyClasses(packageName, List.copyOf(languages.get(0).entries().keySet())));
        return classes;
    }

    private static TypeSpec languageEnum(ClassName self, List<LanguageFile> languages) {
        TypeSpec.Builder type = TypeSpec.enumBuilder(self)
                .addJavadoc("The project's languages. The first is the default and the fallback.\n")
                .addModifiers(Modifier.PUBLIC)
                .addSuperinterface(RuntimeTypes.api("Translations").nestedClass("Language"));
        List<String> names =
                ConstantNames.of(languages.stream().map(LanguageFile::key).toList(), "LANGUAGE");
        for (int i = 0; i < names.size(); i++) {
            LanguageFile language = languages.get(i);
            type.addEnumConstant(
                    names.get(i),
                    TypeSpec.anonymousClassBuilder("$L, $L", literal(language.key()), literal(language.label()))
                            .addJavadoc(
                                    "From $L.\n",
                                    Names.javadoc(language.keyPlace().file()))
                            .build());
        }
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder();
        for (String property : List.of("key", "label")) {
            constructor.addParameter(String.class, property).addStatement("this.$N = $N", property, property);
            type.addField(String.class, property, Modifier.PRIVATE, Modifier.FINAL)
                    .addMethod(MethodSpec.methodBuilder(property)
                            .addAnnotation(Override.class)
                            .addModifiers(Modifier.PUBLIC)
                            .returns(String.class)
                            .addStatement("return $N", property)
                            .build());
        }
        return type.addMethod(constructor.build())
                .addMethod(MethodSpec.methodBuilder("current")
                        .addJavadoc("The current language of this root's world.\n")
                        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                        .returns(self)
                        .addParameter(RuntimeTypes.api("Root"), "root")
                        .addStatement("return ($T) root.translations().language()", self)
                        .build())
                .build();
    }

    /** The public class inherits the constants that it has no room for. */
    private static List<TypeSpec> keyClasses(String packageName, List<String> keys) {
        List<String> names = ConstantNames.of(keys, "KEY");
        List<TypeSpec> classes = new ArrayList<>();
        int parts = 1 + Math.max(0, keys.size() - 1) / KEYS_PER_CLASS;
        for (int part = 1; part <= parts; part++) {
            TypeSpec.Builder type = part == 1
                    ? TypeSpec.classBuilder(KEYS)
                            .addJavadoc("The keys of the first language's entries.\n")
                            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                            .addMethod(MethodSpec.constructorBuilder()
                                    .addModifiers(Modifier.PRIVATE)
                                    .build())
                    : TypeSpec.classBuilder(KEYS + part).addJavadoc("More of {@link $L}.\n", KEYS);
            if (part < parts) {
                type.superclass(ClassName.get(packageName, KEYS + (part + 1)));
            }
            for (int i = (part - 1) * KEYS_PER_CLASS; i < Math.min(keys.size(), part * KEYS_PER_CLASS); i++) {
                type.addField(
                        FieldSpec.builder(String.class, names.get(i), Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                                .initializer("$L", literal(keys.get(i)))
                                .build());
            }
            classes.add(type.build());
        }
        return classes;
    }

    /** In ASCII, so that a label stays whole where a build tool compiles with another encoding than UTF-8. */
    private static String literal(String text) {
        return '"' + StringEscapeUtils.escapeJava(text) + '"';
    }
}
