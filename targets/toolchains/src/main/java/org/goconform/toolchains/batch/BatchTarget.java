package org.goconform.toolchains.batch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.goconform.spec.Program;
import org.goconform.spec.ir.CheckedProgram;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;

/**
 * A target that builds many programs into one file. A single program is built exactly as it is
 * written, so that it shows what a user would see by hand.
 */
public final class BatchTarget implements Target {
  /** What the directives ask for, which comments cannot give a compiled program. */
  private static final Set<Capability> MEASURING =
      Set.of(Capability.BUCKETS, Capability.LAYOUT, Capability.HEAP, Capability.INSTRUCTIONS);

  private final TargetInfo info;
  private final Toolchain toolchain;
  private final boolean quiet;

  /** A target whose runs print nothing but the program's own output. */
  public BatchTarget(TargetInfo info, Toolchain toolchain) {
    this(info, toolchain, true);
  }

  /**
   * Any target.
   *
   * @param quiet false where a run prints more, as an emulator may, so that even a single program
   *     needs the markers of a harness
   */
  public BatchTarget(TargetInfo info, Toolchain toolchain, boolean quiet) {
    this.info = info;
    this.toolchain = toolchain;
    this.quiet = quiet;
  }

  @Override
  public TargetInfo info() {
    return info;
  }

  @Override
  public List<Transcript> run(List<Program> programs, long seed) {
    Map<String, Transcript> transcripts = new HashMap<>();
    List<Member> members = new ArrayList<>();
    for (int i = 0; i < programs.size(); i++) {
      Program program = programs.get(i);
      String label = Integer.toString(i);
      Optional<String> obstacle = obstacle(program, info);
      if (obstacle.isPresent()) {
        transcripts.put(label, new Transcript("", Ending.NOT_RUN, obstacle.get()));
      } else if ((programs.size() == 1 && quiet) || !Member.canBeMadeOf(program.syntax())) {
        transcripts.put(label, Build.once(toolchain, program.source(), seed));
      } else {
        members.add(Member.of(label, program.syntax()));
      }
    }
    Predicate<Member> willPanic =
        member ->
            Forecast.of(programs.get(Integer.parseInt(member.label())), info.word()).ending()
                == Ending.PANICKED;
    transcripts.putAll(
        new Batch(toolchain, info.can(Capability.RECOVER), willPanic, seed).run(members));
    return IntStream.range(0, programs.size())
        .mapToObj(i -> Objects.requireNonNull(transcripts.get(Integer.toString(i))))
        .toList();
  }

  /** What a compiled target can do. */
  public static Set<Capability> capabilities(boolean recovers) {
    return recovers
        ? Set.of(Capability.STATEMENTS, Capability.RECOVER)
        : Set.of(Capability.STATEMENTS);
  }

  /** Why it would be no fault of a compiled target's to fail at a program. */
  public static Optional<String> obstacle(Program program, TargetInfo info) {
    CheckedProgram checked = program.checked(info.word());
    if (!info.language().atLeast(checked.since())) {
      return Optional.of("it needs Go " + checked.since() + ", and this is " + info.language());
    }
    if (checked.needs().contains(Capability.RECOVER) && !info.can(Capability.RECOVER)) {
      return Optional.of("it needs recover");
    }
    return Collections.disjoint(checked.needs(), MEASURING)
        ? Optional.empty()
        : Optional.of("a compiled program cannot be measured");
  }

  @Override
  public void close() {
    toolchain.close();
  }
}
