package org.goconform.toolchains.batch;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.process.Exit;

/** The runs that it takes to get a transcript for each of some members. */
final class Batch {
  /** After this many rebuilds a group is halved, so that many culprits cost n log n and not n². */
  private static final int REBUILDS_BEFORE_HALVING = 3;

  /** What a batch may spend on builds that each end in one expected panic. */
  private static final Duration PANIC_BUDGET = Duration.ofSeconds(30);

  /** No limit on the size of a file is met by so few members. */
  private static final int SURELY_FEW = 8;

  private record Group(List<Member> members, int rebuilds) {}

  /** A file that died or was refused before any member began, and named none. */
  private record Unexplained(List<Member> members, Transcript whole) {}

  private final Builds builds;
  private final Referee referee;
  private final boolean recovers;
  private final long seed;
  private final Map<String, Transcript> transcripts = new HashMap<>();
  private final Deque<Group> waiting = new ArrayDeque<>();
  private final Deque<Unexplained> unexplained = new ArrayDeque<>();
  private Duration lastBuild = Duration.ZERO;
  private boolean panicsSetApart;

  Batch(Builds builds, Referee referee, long seed) {
    this.builds = builds;
    this.referee = referee;
    this.recovers = referee.target().can(Capability.RECOVER);
    this.seed = seed;
  }

  /** A transcript for each member, by label. */
  Map<String, Transcript> run(List<Member> members) {
    queue(members, 0);
    while (!waiting.isEmpty()) {
      Group group = waiting.pop();
      buildAndRun(group.members());
      List<Member> rest =
          group.members().stream().filter(m -> !transcripts.containsKey(m.label())).toList();
      // Where no member could be blamed, only halving finds the one.
      boolean stuck = rest.size() == group.members().size();
      if (!recovers
          && !panicsSetApart
          && !rest.isEmpty()
          && group.members().stream().anyMatch(member -> ended(member, Ending.PANICKED))) {
        setPanicsApart(rest);
      } else if (stuck || group.rebuilds() >= REBUILDS_BEFORE_HALVING) {
        queue(rest.subList(rest.size() / 2, rest.size()), group.rebuilds());
        queue(rest.subList(0, rest.size() / 2), group.rebuilds());
      } else {
        queue(rest, group.rebuilds() + 1);
      }
    }
    blameCompany();
    return transcripts;
  }

  /**
   * Where a file failed and none of its members does, the last of them takes the blame, unless
   * another file of that size fails too.
   */
  private void blameCompany() {
    for (Unexplained smallest : unexplained) {
      List<Member> members = smallest.members();
      if (members.stream()
          .anyMatch(member -> isDeath(Objects.requireNonNull(transcripts.get(member.label()))))) {
        continue;
      }
      if (members.size() > SURELY_FEW && isTooLarge(members)) {
        return;
      }
      transcripts.put(members.get(members.size() - 1).label(), death("", smallest.whole()));
    }
  }

  private static boolean isDeath(Transcript transcript) {
    return transcript.ending() == Ending.CRASHED || transcript.ending() == Ending.REJECTED;
  }

  /** Builds each half twice over. */
  private boolean isTooLarge(List<Member> members) {
    int half = members.size() / 2;
    return Stream.of(members.subList(0, half), members.subList(half, members.size()))
        .anyMatch(
            part -> {
              List<Member> twice = new ArrayList<>(part);
              for (Member member : part) {
                Program program = referee.program(member);
                twice.add(
                    Member.of(
                        "f" + member.label(),
                        program.syntax(),
                        program.types(referee.target().word()),
                        false));
              }
              Harness harness = new Harness(twice, recovers, Markers.of(twice));
              return harness
                  .markers()
                  .in(builds.of(harness.file()).run(seed, harness.markers()).get(0).output())
                  .isEmpty();
            });
  }

  private boolean ended(Member member, Ending ending) {
    Transcript transcript = transcripts.get(member.label());
    return transcript != null && transcript.ending() == ending;
  }

  /** Each panic costs a build here. A slow compiler gets a sample from all over the batch. */
  private void setPanicsApart(List<Member> members) {
    panicsSetApart = true;
    Map<Boolean, List<Member>> byPanic =
        members.stream().collect(Collectors.partitioningBy(referee::willPanic));
    List<Member> panicking = byPanic.getOrDefault(true, List.of());
    long stride = 1 + lastBuild.multipliedBy(panicking.size()).dividedBy(PANIC_BUDGET);
    for (int i = 0; i < panicking.size(); i++) {
      if (i % stride == 0) {
        queue(List.of(panicking.get(i)), 0);
      } else {
        String reason = "without recover, each program that panics costs a whole build";
        transcripts.put(panicking.get(i).label(), new Transcript("", Ending.NOT_RUN, reason));
      }
    }
    queue(byPanic.getOrDefault(false, List.of()), 0);
  }

  private void queue(List<Member> members, int rebuilds) {
    if (!members.isEmpty()) {
      waiting.push(new Group(members, rebuilds));
    }
  }

  private void buildAndRun(List<Member> members) {
    Harness harness = new Harness(members, recovers, Markers.of(members));
    Build build = builds.of(harness.file());
    lastBuild = build.time();
    List<Transcript> readings = build.run(seed, harness.markers());
    Transcript whole = readings.get(0);
    if (harness.markers().in(whole.output()).isEmpty()) {
      blame(harness, whole);
    } else {
      follow(
          members, 0, build, harness.markers(), readings, () -> build.run(seed, harness.markers()));
      build.stress().ifPresent(stress -> runUnder(stress, members, build, harness.markers()));
    }
    if (members.stream().anyMatch(member -> transcripts.containsKey(member.label()))) {
      return;
    }
    if (members.size() == 1) {
      builds.requireWorkingToolchain();
      transcripts.put(members.get(0).label(), death("", whole));
    } else if (isDeath(death("", whole))) {
      unexplained.push(new Unexplained(members, whole));
    }
  }

  private void runUnder(Stress stress, List<Member> members, Build build, Markers markers) {
    // What makes the stress keeps running, so a deadlock would only hang.
    int start = members.size();
    while (start > 0 && !ended(members.get(start - 1), Ending.DEADLOCKED)) {
      start--;
    }
    if (start == members.size() || !build.skip(start)) {
      return;
    }
    Batch second = new Batch(builds, referee, seed);
    Supplier<List<Transcript>> run = () -> build.run(stress, markers);
    second.follow(members, start, build, markers, run.get(), run);
    for (Member member : members) {
      Transcript stressed = second.transcripts.get(member.label());
      if (stressed != null) {
        transcripts.computeIfPresent(
            member.label(),
            (label, plain) -> referee.worse(referee.program(member), plain, stressed, stress));
      }
    }
  }

  /** Nothing ran, so the members at fault are those whose lines the messages name. */
  private void blame(Harness harness, Transcript refusal) {
    Diagnostics.trusted(refusal.detail())
        .forEach(
            (line, message) -> {
              Optional<Member> member = harness.memberAt(line);
              // A stack trace has positions too, but says nothing after them.
              if (member.isPresent() && message.contains(" ")) {
                Transcript own = new Transcript("", refusal.ending(), Member.withOwnNames(message));
                transcripts.putIfAbsent(member.get().label(), own);
              }
            });
  }

  /** Takes what a run finished, and after a death goes on in the same binary while it can. */
  private void follow(
      List<Member> members,
      int first,
      Build build,
      Markers markers,
      List<Transcript> firstRun,
      Supplier<List<Transcript>> nextRun) {
    List<Transcript> readings = firstRun;
    Progress progress = Progress.of(markers.in(readings.get(0).output()));
    int start = first;
    while (true) {
      progress.finished().forEach(transcripts::putIfAbsent);
      Transcript whole = readings.get(0);
      Optional<Progress.Open> open = progress.open();
      int next = firstWithoutTranscript(members, start);
      Optional<Member> running =
          open.flatMap(
              one ->
                  members.stream()
                      .filter(member -> member.label().equals(one.label()))
                      .findFirst());
      boolean beforeMain = open.map(Progress.Open::initialising).orElse(false);
      if (running.isPresent()) {
        Program program = referee.program(running.get());
        Transcript own =
            referee.choose(
                program,
                readings.stream().map(reading -> ownPart(reading, markers, program)).toList());
        if (beforeMain
            || next == start
            || !isTheBatchsDoing(own, members.subList(start, Math.min(members.size(), next + 1)))) {
          transcripts.putIfAbsent(running.get().label(), own);
        }
      } else if (next > start
          && next < members.size()
          && isDeath(death("", whole))
          && !mayLinger(members.get(next - 1))) {
        // It died between two members.
        transcripts.put(members.get(next).label(), death("", whole));
      }
      next = firstWithoutTranscript(members, next);
      if (beforeMain || next == start || next == members.size() || !build.skip(next)) {
        return;
      }
      start = next;
      readings = nextRun.get();
      progress = Progress.of(markers.in(readings.get(0).output()));
      if (!startsAt(progress, members.get(start))) {
        return;
      }
    }
  }

  private boolean mayLinger(Member member) {
    return referee.mayLinger(member, Objects.requireNonNull(transcripts.get(member.label())));
  }

  private static Transcript ownPart(Transcript whole, Markers markers, Program program) {
    String output =
        Progress.of(markers.in(whole.output())).open().map(Progress.Open::output).orElse("");
    return whole.ending() == Ending.RETURNED && Referee.mayExit(program)
        ? Transcript.exited(output, 0)
        : death(output, whole);
  }

  /** Whether earlier members may have used up the time, the output or the memory, with no fault. */
  private boolean isTheBatchsDoing(Transcript death, List<Member> soFar) {
    return death.ending() == Ending.OUT_OF_MEMORY
        ? referee.mayExhaustMemory(soFar)
        : death.ending() == Ending.TIMED_OUT
            && !death.detail().equals(Exit.Limit.SILENCE.complaint());
  }

  /** An optimiser may have folded the number to skip, and a system may refuse a changed binary. */
  private static boolean startsAt(Progress progress, Member member) {
    return progress.finished().keySet().stream()
        .findFirst()
        .or(() -> progress.open().map(Progress.Open::label))
        .equals(Optional.of(member.label()));
  }

  private int firstWithoutTranscript(List<Member> members, int from) {
    int index = from;
    while (index < members.size() && transcripts.containsKey(members.get(index).label())) {
      index++;
    }
    return index;
  }

  private static Transcript death(String output, Transcript whole) {
    return whole.ending() == Ending.RETURNED
        ? new Transcript(output, Ending.CRASHED, "the process ended before the program did")
        : new Transcript(output, whole.ending(), Member.withOwnNames(whole.detail()));
  }
}
