package org.goconform.properties.program;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Names the recipe of a {@link RandomProgram} parameter, which is otherwise the mixed one. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE_USE)
public @interface MadeBy {
  Recipe value();
}
