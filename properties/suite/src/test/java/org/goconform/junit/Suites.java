package org.goconform.junit;

import java.util.List;
import java.util.function.BiFunction;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.goconform.runner.Options;
import org.goconform.spec.Program;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;

/** Suites that fail on purpose. They are nested so that Surefire does not find them. */
final class Suites {
  private Suites() {}

  /** The reference, with its answers changed. */
  private record Altered(Target reference, BiFunction<Program, Transcript, Transcript> change)
      implements Target {
    Altered(BiFunction<Program, Transcript, Transcript> change) {
      this(Targets.discover(Config.NONE).open("reference"), change);
    }

    @Override
    public TargetInfo info() {
      return reference.info();
    }

    @Override
    public List<Transcript> run(List<Program> programs, long seed) {
      return programs.stream()
          .map(program -> change.apply(program, reference.run(List.of(program), seed).get(0)))
          .toList();
    }
  }

  abstract static class Suite extends GoConformance {
    @Override
    protected Options options() {
      List<String> rules = List.of("slice.copy.leading-elements", "map.nil.read");
      return Options.of(Catalogue.bundled().select(rules)).withTries(10);
    }
  }

  static class WithAFault extends Suite {
    @Override
    protected Target target() {
      return new Altered(
          (program, right) ->
              program.source().contains("copy(")
                  ? new Transcript("wrong\n", right.ending(), "")
                  : right);
    }
  }

  static class WithNothingToSay extends Suite {
    @Override
    protected Target target() {
      return new Altered((program, right) -> new Transcript("", Ending.NOT_RUN, "no"));
    }
  }
}
