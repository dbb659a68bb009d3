package org.goconform.toolchains.batch;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.goconform.spec.CannotRun;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.process.Exit;

/** The runs that it takes to get a transcript for each of some members. */
final class Batch {
  /** After this many rebuilds a group is halved, so that many culprits cost n log n and not n². */
  private static final int REBUILDS_BEFORE_HALVING = 3;

  /** What a batch may spend on builds that each end in one expected panic. */
  private static final Duration PANIC_BUDGET = Duration.ofSeconds(30);

  private record Group(List<Member> members, int rebuilds) {}

  private final Toolchain toolchain;
  private final boolean recovers;
  private final Predicate<Member> willPanic;
  private final long seed;
  private final Map<String, Transcript> transcripts = new HashMap<>();
  private final Deque<Group> waiting = new ArrayDeque<>();

  private Duration lastBuild = Duration.ZERO;
  private boolean panicsSetApart;

  Batch(Toolchain toolchain, boolean recovers, Predicate<Member> willPanic, long seed) {
    this.willPanic = willPanic;
    this.toolchain = toolchain;
    this.recovers = recovers;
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
          && group.members().stream().anyMatch(this::panicked)) {
        setPanicsApart(rest);
      } else if (stuck || group.rebuilds() >= REBUILDS_BEFORE_HALVING) {
        queue(rest.subList(rest.size() / 2, rest.size()), group.rebuilds());
        queue(rest.subList(0, rest.size() / 2), group.rebuilds());
      } else {
        queue(rest, group.rebuilds() + 1);
      }
    }
    return transcripts;
  }

  private boolean panicked(Member member) {
    Transcript transcript = transcripts.get(member.label());
    return transcript != null && transcript.ending() == Ending.PANICKED;
  }

  /** Each panic costs a build here. A slow compiler gets a sample from all over the batch. */
  private void setPanicsApart(List<Member> members) {
    panicsSetApart = true;
    Map<Boolean, List<Member>> byPanic =
        members.stream().collect(Collectors.partitioningBy(willPanic));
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
    Harness harness = new Harness(members, recovers);

    try (Build build = new Build(toolchain, harness.source())) {
      long started = System.nanoTime();
      Optional<Transcript> refusal = build.refusal();
      lastBuild = Duration.ofNanos(System.nanoTime() - started);
      Transcript whole = refusal.orElseGet(() -> build.run(seed));
      List<Marker> markers = Marker.in(whole.output());
      if (markers.isEmpty()) {
        blame(harness, whole);
      } else {
        follow(members, build, whole, Progress.of(markers));
      }
      if (members.size() == 1 && !transcripts.containsKey(members.get(0).label())) {
        requireWorkingToolchain();
        transcripts.put(members.get(0).label(), death("", whole));
      }
    }
  }

  /** A full disk or an unplugged board is no program's fault. */
  private void requireWorkingToolchain() {
    Transcript empty = Build.once(toolchain, "package main\n\nfunc main() {}\n", seed);
    if (empty.ending() != Ending.RETURNED) {
      throw new CannotRun("the target now fails even on an empty program: " + empty.detail());
    }
  }

  /** Nothing ran, so the members at fault are those whose lines the messages name. */
  private void blame(Harness harness, Transcript refusal) {
    Diagnostics.byLine(refusal.detail())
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
  private void follow(List<Member> members, Build build, Transcript firstRun, Progress progress) {
    Transcript whole = firstRun;
    int start = 0;
    while (true) {
      progress.finished().forEach(transcripts::putIfAbsent);
      Optional<Progress.Open> open = progress.open();
      int next = firstWithoutTranscript(members, start);
      if (open.isPresent() && (isOwnDoing(whole) || isFirst(open.get(), members, start))) {
        transcripts.putIfAbsent(open.get().label(), death(open.get().output(), whole));
        next = firstWithoutTranscript(members, next);
      }
      boolean beforeMain = open.map(Progress.Open::initialising).orElse(false);
      if (beforeMain || next == start || next == members.size() || !build.skip(next)) {
        return;
      }
      start = next;
      whole = build.run(seed);
      progress = Progress.of(Marker.in(whole.output()));
      if (!startsAt(progress, members.get(start))) {
        return;
      }
    }
  }

  /** Any other death may come from what earlier members did to the time, output or memory. */
  private static boolean isOwnDoing(Transcript whole) {
    return whole.ending() == Ending.PANICKED
        || whole.detail().equals(Exit.Limit.SILENCE.complaint());
  }

  private static boolean isFirst(Progress.Open open, List<Member> members, int start) {
    return open.initialising() || open.label().equals(members.get(start).label());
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
