package org.goconform.toolchains.batch;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.goconform.spec.Program;
import org.goconform.spec.directives.Lowering;
import org.goconform.spec.syntax.Import;
import org.goconform.spec.targets.TargetInfo;

/**
 * What a toolchain is given to build.
 *
 * @param packages the paths that it imports
 * @param calm whether it measures what a {@link Stress} would disturb
 */
public record GoFile(String text, Set<String> packages, boolean calm) {
  /** A file that bears stress. */
  public GoFile(String text, Set<String> packages) {
    this(text, packages, false);
  }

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

  /** This file with Go in place of the directives that the target carries out. */
  GoFile lowered(TargetInfo target) {
    if (!Lowering.mayApply(text)) {
      return this;
    }
    Lowering lowering = Lowering.of(Program.parse(Workspace.SOURCE_NAME, text), target);
    Set<String> all = new HashSet<>(packages);
    all.addAll(lowering.packages());
    return new GoFile(lowering.text(), all, lowering.calm());
  }
}
