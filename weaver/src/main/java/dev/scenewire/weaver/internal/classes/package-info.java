/** What class files say: members, ancestors, access and generic types. */
@NullMarked
package dev.scenewire.weaver.internal.classes;

import org.jspecify.annotations.NullMarked;
