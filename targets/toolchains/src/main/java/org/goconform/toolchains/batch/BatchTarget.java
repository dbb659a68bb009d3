package org.goconform.toolchains.batch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.goconform.spec.Program;
import org.goconform.spec.directives.Lowering;
import org.goconform.spec.syntax.SourceLimits;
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

  private final TargetInfo info;
  private final Toolchain toolchain;
  private final boolean quiet;
  private final Map<String, Target> variants = new HashMap<>();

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

  /** Adds one of the {@link #variants}, while the target is being opened. */
  public BatchTarget withVariant(String flags, Toolchain other) {
    variants.put(flags, new BatchTarget(info, other, quiet));
    return this;
  }

  @Override
  public Map<String, Target> variants() {
    return Map.copyOf(variants);
  }

  @Override
  public TargetInfo info() {
    return info;
  }

  @Override
  public List<Transcript> run(List<Program> programs, long seed) {
    return repeat(programs, 1, seed).get(0);
  }

  @Override
  public List<List<Transcript>> repeat(List<Program> programs, int times, long seed) {
    Referee referee = new Referee(info, programs);
    Map<String, Transcript> notRun = new HashMap<>();
    List<Integer> bare = new ArrayList<>();
    Seating seating = new Seating(info, toolchain);
    for (int i = 0; i < programs.size(); i++) {
      Program program = programs.get(i);
      String label = Integer.toString(i);
      Optional<String> obstacle =
          info.obstacle(program.checked(info.word())).or(() -> Lowering.obstacle(program, info));
      if (obstacle.isPresent()) {
        notRun.put(label, new Transcript("", Ending.NOT_RUN, obstacle.get()));
        continue;
      }
      Optional<Member> member =
          quiet && (programs.size() == 1 || seating.needsItsOwnProcess(program))
              ? Optional.empty()
              : Member.of(label, program, info.word());
      if (member.isPresent()) {
        seating.add(member.get(), program);
      } else if (quiet) {
        bare.add(i);
      } else {
        notRun.put(
            label,
            new Transcript(
                "",
                Ending.NOT_RUN,
                "its names clash with those of the harness that this target needs"));
      }
    }
    List<List<Transcript>> runs = new ArrayList<>();
    try (Builds builds = new Builds(toolchain, info)) {
      for (int time = 0; time < times; time++) {
        Map<String, Transcript> transcripts = new HashMap<>(notRun);
        for (int i : bare) {
          transcripts.put(
              Integer.toString(i), runBare(programs.get(i), builds, referee, seed + time));
        }
        for (List<Member> members : seating.files()) {
          transcripts.putAll(new Batch(builds, referee, seed + time).run(members));
        }
        runs.add(
            IntStream.range(0, programs.size())
                .mapToObj(
                    i ->
                        referee.read(
                            programs.get(i),
                            Objects.requireNonNull(transcripts.get(Integer.toString(i)))))
                .toList());
      }
    }
    return runs;
  }

  private static Transcript runBare(Program program, Builds builds, Referee referee, long seed) {
    Build build = builds.of(GoFile.of(program));
    Transcript plain = referee.choose(program, build.run(seed, Markers.NONE));
    return build
        .stress()
        .filter(stress -> plain.ending().isOrderly() && plain.ending() != Ending.DEADLOCKED)
        .map(
            stress ->
                referee.worse(
                    program,
                    plain,
                    referee.choose(program, build.run(stress, Markers.NONE)),
                    stress))
        .orElse(plain);
  }

  /** Only a target that prints nothing of its own can run a harness as a program. */
  @Override
  public Optional<Program> joined(List<Program> programs) {
    Seating seating = new Seating(info, toolchain);
    int seated = 0;
    for (Program program : programs) {
      Optional<Member> member = Member.of(Integer.toString(seated), program, info.word());
      if (member.isPresent()) {
        seating.add(member.get().unwatched(), program);
        seated++;
      }
    }
    // The fault is in the last program, and so in its file.
    String last = Integer.toString(seated - 1);
    List<Member> members =
        seating.files().stream()
            .filter(file -> file.stream().anyMatch(member -> member.label().equals(last)))
            .findFirst()
            .orElse(List.of());
    String source =
        new Harness(members, info.can(Capability.RECOVER), Markers.of(members)).source();
    return Optional.of(source)
        .filter(text -> quiet && text.length() <= SourceLimits.LENGTH)
        .map(text -> Program.parse(Workspace.SOURCE_NAME, text));
  }

  /** What a compiled target can do. */
  public static Set<Capability> capabilities(boolean recovers) {
    return recovers
        ? Set.of(Capability.STATEMENTS, Capability.STACK, Capability.RECOVER)
        : Set.of(Capability.STATEMENTS, Capability.STACK);
  }

  @Override
  public void close() {
    toolchain.close();
  }
}
