package org.goconform.properties.rules.memory;

import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Go;

/** Writes the statements that measure what others cost. */
final class Counting {
  private Counting() {}

  /** Runs statements, and declares a variable with what they added to a counter. */
  static void count(Script go, String name, String counter, String template, Object... arguments) {
    go.then(
        """
        var $1, $2 int
        //goconform:measure $2 = $3()
        $4
        //goconform:measure $1 = $3()
        $1 -= $2
        """,
        name,
        name + "Before",
        counter,
        Go.text(template, arguments));
  }
}
