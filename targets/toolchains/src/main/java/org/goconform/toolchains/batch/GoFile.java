package org.goconform.toolchains.batch;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.goconform.spec.Program;
import org.goconform.spec.syntax.Import;

/**
 * What a toolchain is given to build.
 *
 * @param packages the paths that it imports
 */
public record GoFile(String text, Set<String> packages) {
  /** A file without imports. */
  public GoFile(String text) {
    this(text, Set.of());
  }

  static GoFile of(Program program) {
    return of(program.source(), program.syntax().imports());
  }

  static GoFile of(String text, List<Import> imports) {
    return new GoFile(text, imports.stream().map(Import::path).collect(Collectors.toSet()));
  }
}
