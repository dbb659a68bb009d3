package org.goconform.bench.mutation;

import java.util.List;
import java.util.Optional;
import org.goconform.guest.GuestTarget;
import org.goconform.guest.driver.Driver;
import org.goconform.guest.machine.Sh4Machine;
import org.goconform.reference.DrivenTarget;
import org.goconform.sh4.Coverage;
import org.goconform.sh4.Image;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.runtime.GoRuntime;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;

/** One board, on which programs run against the runtime as it is or against a mutant of it. */
final class Laboratory {
  private final Sh4Machine machine;
  private final DrivenTarget target;
  private final long seed;
  private Optional<Mutant> current = Optional.empty();

  Laboratory(Image image, long seed) {
    this.seed = seed;
    machine = new Sh4Machine(image);
    var driver = new Driver(machine);
    try (var usual =
        new GuestTarget("sh4", "a mutant", Profiles.LIBGODC, () -> new Sh4Machine(image))) {
      target =
          new DrivenTarget(
              usual.info(),
              (program, own) -> {
                GoRuntime runtime = driver.open(own, () -> {}); // This restores the code too.
                current.ifPresent(
                    mutant -> machine.board().write16(mutant.site().address(), mutant.word()));
                return runtime;
              });
    }
  }

  TargetInfo info() {
    return target.info();
  }

  Transcript runOriginal(Program program, Coverage coverage) {
    current = Optional.empty();
    machine.board().cover(coverage);
    return target.run(List.of(program), seed).get(0);
  }

  Transcript run(Program program, Mutant mutant) {
    current = Optional.of(mutant);
    machine.board().cover(null);
    return target.run(List.of(program), seed).get(0);
  }
}
