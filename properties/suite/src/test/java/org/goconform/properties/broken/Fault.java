package org.goconform.properties.broken;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.goconform.reference.DrivenTarget;
import org.goconform.reference.ReferenceTarget;
import org.goconform.spec.CannotRun;
import org.goconform.spec.GoVersion;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.types.WordSize;

/**
 * One way to get Go wrong, built on the reference, and the rules that have to notice it.
 *
 * @param edits what its compiler does to a program's tree, in order
 * @param operations the runtime's operations that it replaces, by method name
 */
record Fault(
    String name, List<Edit> edits, Map<String, Call.Handler> operations, List<String> rules) {
  static final Fault NONE = of("none");
  static final TargetInfo TARGET =
      new TargetInfo(
          "broken",
          "",
          GoVersion.LATEST,
          GoVersion.LATEST,
          WordSize.BITS_32,
          Optional.of(Profiles.LIBGODC),
          EnumSet.allOf(Capability.class),
          1,
          1);

  private static final int MAX_STEPS = 200_000;

  static Fault of(String name) {
    return new Fault(name, List.of(), Map.of(), List.of());
  }

  /** Also miscompiles. A program that the edits leave invalid is compiled as it is. */
  Fault with(Edit edit) {
    return new Fault(
        name, Stream.concat(edits.stream(), Stream.of(edit)).toList(), operations, rules);
  }

  /** Also replaces operations, such as {@code "Maps.get Maps.lookup"}. */
  Fault in(String names, Call.Handler handler) {
    Map<String, Call.Handler> more = new HashMap<>(operations);
    Arrays.stream(names.split(" ")).forEach(operation -> more.put(operation, handler));
    return new Fault(name, edits, more, rules);
  }

  /** Names the rules, by id or family, each of which has to fail. */
  Fault failing(String... globs) {
    return new Fault(
        name,
        edits,
        operations,
        Catalogue.bundled().select(List.of(globs)).stream().map(SpecRule::id).toList());
  }

  Transcript run(Program program, Profile profile) {
    DrivenTarget target =
        new DrivenTarget(
            TARGET,
            (checked, seed) ->
                new BrokenRuntime(ReferenceTarget.runtime(profile, seed), operations).proxy());
    return target.run(compiled(program), 1, MAX_STEPS);
  }

  private Program compiled(Program program) {
    Meaning meaning = new Meaning(program.syntax(), program.types(TARGET.word()));
    Node tree = program.syntax();
    for (Edit edit : edits) {
      tree = edit.apply(tree, meaning);
    }
    try {
      Program wrong = Program.of(program.name(), (SourceFile) tree);
      wrong.checked(TARGET.word());
      return wrong;
    } catch (CannotRun notForThisProgram) {
      return program;
    }
  }

  @Override
  public String toString() {
    return name;
  }
}
