package org.goconform.reference;

import java.util.List;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.Transcript;

/** Short ways to run Go text in tests. */
public final class Programs {
  public static final DrivenTarget REFERENCE = ReferenceTarget.of("reference", Profiles.LIBGODC);

  private Programs() {}

  /** A program from declarations that include main, or else from the body of main. */
  public static Program of(String text) {
    return Program.parse(
        "test.go",
        "package main\n"
            + (text.contains("func main()") ? text : "func main() {\n" + text + "\n}\n"));
  }

  public static Transcript run(String text) {
    return REFERENCE.run(List.of(of(text)), 1).get(0);
  }
}
