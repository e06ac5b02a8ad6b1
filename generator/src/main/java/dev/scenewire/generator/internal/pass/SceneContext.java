package dev.scenewire.generator.internal.pass;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.index.FieldInfo;
import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.internal.scene.Binding;
import dev.scenewire.generator.internal.scene.Prefabs;
import dev.scenewire.generator.internal.scene.ValueBinder;
import dev.scenewire.generator.internal.shake.TreeShaker;
import dev.scenewire.generator.model.Blueprint;
import dev.scenewire.generator.model.ComponentModel;
import dev.scenewire.generator.model.ObjectModel;
import dev.scenewire.generator.model.Prefab;
import dev.scenewire.generator.model.SceneModel;
import dev.scenewire.generator.module.Groups;
import dev.scenewire.generator.module.LibraryFile;
import dev.scenewire.generator.module.ModuleContext;
import dev.scenewire.generator.module.ProjectFiles;
import dev.scenewire.generator.module.SceneId;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.yaml.Mapping;
import dev.scenewire.generator.yaml.Node;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The modules' view of one scene. */
public record SceneContext(
        SceneId scene,
        List<SceneId> linkedScenes,
        Path projectFolder,
        ProjectFiles files,
        Mapping settings,
        Mapping sceneFile,
        SceneModel model,
        Groups groups,
        Binding binding,
        Prefabs prefabs,
        List<LibraryFile> libraryFiles,
        TreeShaker shaker)
        implements ModuleContext {

    @Override
    public TypeIndex index() {
        return binding.index();
    }

    @Override
    public Diagnostics diagnostics() {
        return binding.diagnostics();
    }

    @Override
    public boolean keeps(String accessor, String... otherUses) {
        return shaker.keeps(scene.name(), accessor, List.of(otherUses));
    }

    @Override
    public Optional<ObjectModel> object(Node path) {
        ObjectModel top = model.tree().root();
        return path.asText("an object's path", diagnostics())
                .filter(text -> binding.paths()
                        .find(top.blueprint(), true, text, path.place())
                        .isPresent())
                .flatMap(top::find);
    }

    @Override
    public Optional<ComponentModel> component(ObjectModel object, Node typeName) {
        return type(typeName)
                .filter(type -> binding.paths().hasOne(object.blueprint(), object.path(), type, typeName.place()))
                .flatMap(type -> object.component(type, index()));
    }

    @Override
    public Optional<Prefab> prefab(Node name) {
        return prefabs.find(name, 0);
    }

    @Override
    public Optional<TypeInfo> type(Node name) {
        return name.asText("a class's name", diagnostics())
                .flatMap(text -> binding.types().type(text, name.place()));
    }

    @Override
    public boolean isComponent(TypeInfo type, Place place) {
        return binding.types().isComponent(type, place);
    }

    @Override
    public Optional<FieldInfo> field(TypeInfo type, String name, Place place) {
        return binding.fields().field(type, name, place);
    }

    @Override
    public List<Blueprint.Setting> fieldValues(TypeInfo type, Mapping fields, ObjectModel scope) {
        ValueBinder values = new ValueBinder(binding);
        List<Blueprint.Setting> settings = values.settings(type, fields, 0);
        values.checkReferences(scope.blueprint(), scope == model.tree().root());
        return settings;
    }
}
