package com.example.arena;

import dev.scenewire.wrap.CodeGenerator;
import dev.scenewire.wrap.Scope;
import dev.scenewire.wrap.Wrap;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Marks a position that must lie on the field. A write that breaks this fails at the line that made it. */
@Target(ElementType.FIELD)
@CodeGenerator(value = Wrap.PROPERTY_SET, callback = "com.example.arena.Field.keepOn", scope = Scope.INSTANCE)
@interface OnField {}
