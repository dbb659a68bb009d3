package org.goconform.reference.judge;

import java.util.Objects;
import org.goconform.reference.judge.Judgement.Kind;
import org.goconform.reference.runtime.Custom;
import org.goconform.spec.Program;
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
    Judgement death = Death.judgement(subject, Attempt.whole(subject, Plan.FIRST, new Trail()));
    if (death.kind() == Kind.VIOLATION) {
      return death;
    }
    // What excuses a death does not excuse a wrong line before it.
    Judgement before = new Judge(subject).output();
    return before.kind() == Kind.VIOLATION ? before : death;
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

  /** Puts more and more choices in doubt, until a search covers all the others. */
  private Search finish(Search first) {
    Search search = first;
    while (search.accepted == null
        && search.open != null
        && !search.open.equals(Attempt.TOO_LARGE)
        && search.plan.leniency() != Plan.Leniency.ALL_CHOICES) {
      search = new Search(subject, search.plan.moreLenient());
    }
    return search;
  }
}
