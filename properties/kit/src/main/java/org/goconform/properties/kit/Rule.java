package org.goconform.properties.kit;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The rule that a property checks. Several properties may share a rule, and so its tries. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Rule {
  /** The rule's id in its chapter, such as {@code slice.alias.write-is-shared}. */
  String value();

  /** Tells the properties of one rule apart. With the id it fixes their programs. */
  int part() default 1;

  /**
   * The most tries by default on a target that goconform's own evaluator runs. It suits large
   * programs that are meant for compilers.
   */
  int evaluated() default Integer.MAX_VALUE;
}
