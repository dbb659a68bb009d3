package com.example;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.goconform.junit.GoConformance;
import org.goconform.reference.ReferenceTarget;
import org.goconform.spec.GoVersion;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.types.WordSize;

/** Every rule on an interpreter that lives in this JVM. */
class OwnTargetTest extends GoConformance {
  @Override
  protected Target target() {
    return new Interpreter();
  }

  private static final class Interpreter implements Target {
    /** Stands in for your interpreter. */
    private final Target engine = ReferenceTarget.of("engine", Profiles.BUILT_IN.named("gc-1.22"));

    @Override
    public TargetInfo info() {
      GoVersion language = GoVersion.parse("1.22");
      return new TargetInfo(
          "my-interpreter",
          "My interpreter 1.0",
          language,
          language,
          WordSize.BITS_64,
          Optional.empty(),
          Set.of(Capability.STATEMENTS, Capability.RECOVER),
          /* batchSize= */ 1,
          /* defaultTries= */ 100);
    }

    /** Yours would run each {@code program.source()}, and tell what it printed and how it ended. */
    @Override
    public List<Transcript> run(List<Program> programs, long seed) {
      return engine.run(programs, seed);
    }
  }
}
