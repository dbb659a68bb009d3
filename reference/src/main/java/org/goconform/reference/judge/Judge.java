package org.goconform.reference.judge;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.goconform.reference.judge.Judgement.Kind;
import org.goconform.reference.runtime.Custom;
import org.goconform.spec.Program;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;

/** Decides whether some legal run of a program gives a target's transcript. */
public final class Judge {
  private final Case subject;

  private Judge(Case subject) {
    this.subject = subject;
  }

  public static Judgement judge(Program program, TargetInfo target, Transcript transcript) {
    if (transcript.ending() == Ending.NOT_RUN) {
      return new Judgement(
          Kind.UNDECIDED, Judgement.Fault.NONE, transcript.line(), transcript.detail(), transcript);
    }
    Case subject = new Case(program, target, transcript);
    if (!subject.died()) {
      return new Judge(subject).output();
    }
    Optional<Judgement> blocked = blockedOrRacing(program, subject);
    if (blocked.isPresent()) {
      return blocked.get();
    }
    Judgement death = Death.judgement(subject, Attempt.whole(subject, Plan.FIRST, new Trail()));
    if (death.kind() == Kind.VIOLATION) {
      return death;
    }
    // What excuses a death does not excuse a wrong line before it.
    Judgement before = new Judge(subject).output();
    return before.kind() == Kind.VIOLATION ? before : death;
  }

  /**
   * The verdict on a death that a legal run explains, or that one which was not tried might. A
   * target need not notice a deadlock, and a race may end in anything.
   */
  private static Optional<Judgement> blockedOrRacing(Program program, Case subject) {
    Transcript transcript = subject.transcript;
    Set<Feature> features = subject.program.features();
    boolean hangs = transcript.ending() == Ending.TIMED_OUT;
    if (transcript.ending() == Ending.REJECTED
        || !(subject.startsGoroutines
            || features.contains(Feature.CHANNELS)
            || features.contains(Feature.SYNC))) {
      return Optional.empty();
    }
    Transcript asleep =
        new Transcript(
            transcript.output(),
            Ending.DEADLOCKED,
            "",
            transcript.measurements(),
            transcript.maps());
    Search search = new Search(new Case(program, subject.target, asleep), Plan.FIRST);
    if (search.accepted != null && hangs) {
      return Optional.of(new Judgement(Kind.CONFORMS, Judgement.Fault.NONE, 0, "", transcript));
    }
    String open = search.accepted != null ? search.accepted.open : search.open;
    return open != null && (subject.startsGoroutines || hangs)
        ? Optional.of(Judgement.undecided(open, search.closest().transcript()))
        : Optional.empty();
  }

  private Judgement output() {
    Search exact = new Search(subject, Plan.FIRST);
    Transcript transcript = subject.transcript;
    if (exact.accepted != null) {
      return exact.accepted.refused
          ? new Judgement(
              Kind.UNDECIDED,
              Judgement.Fault.NONE,
              0,
              "the program is beyond a limit of the target's",
              transcript)
          : new Judgement(Kind.CONFORMS, Judgement.Fault.NONE, 0, "", transcript);
    }
    Attempt closest = exact.closest();
    Search withCustoms = finish(exact);
    if (!withCustoms.refutes()) {
      return Judgement.undecided(Objects.requireNonNull(exact.open), closest.transcript());
    }
    if (closest.schedule != null
        && closest.schedule.printsConcurrently()
        && isTorn(transcript.output(), closest.transcript().output())) {
      return Judgement.undecided(
          "whether goroutines can print into each other's lines", closest.transcript());
    }
    Custom custom = withCustoms.custom;
    Search without =
        custom == null
            ? withCustoms
            : finish(new Search(subject, withCustoms.plan.doubtingCustoms()));
    Search blaming = without.refutes() ? without : withCustoms;
    Judgement wrong =
        new Mismatch(transcript, blaming == exact ? closest : blaming.closest(), closest)
            .judgement();
    if (without.refutes()) {
      return wrong;
    }
    boolean shown = closest.custom != null && withCustoms == exact;
    return wrong.byCustom(Objects.requireNonNull(shown ? closest.custom : custom));
  }

  /** Whether two outputs have the same bytes, but not the same lines. */
  private static boolean isTorn(String got, String legal) {
    return Arrays.equals(got.chars().sorted().toArray(), legal.chars().sorted().toArray())
        && !got.lines().sorted().toList().equals(legal.lines().sorted().toList());
  }

  /** Puts more and more choices in doubt, until a search covers all the others. */
  private Search finish(Search first) {
    Search search = first;
    while (search.accepted == null
        && search.open != null
        && !search.hopeless
        && search.plan.leniency() != Plan.Leniency.ALL_CHOICES) {
      search = new Search(subject, search.plan.moreLenient());
    }
    return search;
  }
}
