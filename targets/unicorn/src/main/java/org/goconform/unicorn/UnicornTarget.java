package org.goconform.unicorn;

import java.util.List;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;

/**
 * Unicorn counts instructions only by calling back for each block, which is slow and cannot be
 * turned off again. So the programs that measure them get machines of their own.
 */
final class UnicornTarget implements Target {
  /** A program takes some ten times as long as on our own emulator. */
  private static final int TRIES = 100;

  private final Target plain;
  private final Target counting;

  /** Opens a target whose machines count instructions, or do not. */
  interface Opener {
    Target open(boolean counting);
  }

  UnicornTarget(Opener opener) {
    plain = opener.open(false);
    counting = opener.open(true);
  }

  @Override
  public TargetInfo info() {
    TargetInfo info = counting.info();
    return new TargetInfo(
        info.name(),
        info.description(),
        info.language(),
        info.checkedUpTo(),
        info.word(),
        info.profile(),
        info.capabilities(),
        info.batchSize(),
        TRIES,
        info.dialect(),
        info.confirms());
  }

  @Override
  public boolean isRepeatable() {
    return true;
  }

  @Override
  public List<Transcript> run(List<Program> programs, long seed) {
    return programs.stream()
        .map(program -> targetFor(program).run(List.of(program), seed).get(0))
        .toList();
  }

  private Target targetFor(Program program) {
    return Capability.neededBy(program.checked(info().word())).contains(Capability.INSTRUCTIONS)
        ? counting
        : plain;
  }

  @Override
  public void close() {
    plain.close();
    counting.close();
  }
}
