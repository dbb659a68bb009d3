package com.example;

import java.util.List;
import org.goconform.junit.GoConformance;
import org.goconform.runner.Options;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.targets.Target;

/** Two families of rules on a compiler that is named by its commands. Needs {@code go} on PATH. */
class CommandTest extends GoConformance {
  @Override
  protected Target target() {
    return command(
        """
        build = ["go", "build", "-o", "{binary}", "{source}"]
        run = ["{binary}"]
        language = "1.14"
        """);
  }

  @Override
  protected Options options() {
    return Options.of(Catalogue.bundled().select(List.of("slice.copy.*", "map.nil.*")));
  }
}
