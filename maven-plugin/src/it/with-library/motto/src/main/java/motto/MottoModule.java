package motto;

import com.palantir.javapoet.MethodSpec;
import dev.scenewire.generator.module.GeneratorModule;
import dev.scenewire.generator.module.ModuleContext;
import dev.scenewire.generator.module.RootCode;

public class MottoModule implements GeneratorModule {
    private String motto;

    @Override
    public void loadConfig(ModuleContext context) {
        motto = "light for every " + context.scene().name();
    }

    @Override
    public void generateCode(ModuleContext context, RootCode root) {
        root.addMethod(MethodSpec.methodBuilder("motto")
                .returns(String.class)
                .addStatement("return $S", motto)
                .build());
    }
}
