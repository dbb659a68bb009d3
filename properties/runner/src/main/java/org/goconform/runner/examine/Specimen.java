package org.goconform.runner.examine;

import java.util.Optional;
import org.goconform.properties.kit.BrokenLaw;
import org.goconform.properties.kit.Outcome;
import org.goconform.properties.kit.Trial;
import org.goconform.reference.judge.Judge;
import org.goconform.reference.judge.Judgement;
import org.goconform.reference.judge.Judgement.Fault;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.ir.IrWalk;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.rules.Tier;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.WordSize;
import org.jspecify.annotations.Nullable;
import org.opentest4j.TestAbortedException;

/** A parsed program with what is asked of it, ready for any number of targets. */
public final class Specimen {
  public static final String OTHER_WORD_SIZE = "the program's constants need another word size";

  private final Program program;
  private final Trial trial;
  private final Tier tier;
  private volatile @Nullable Judged last;

  /** Targets that agree, as most do, share one judgement. */
  private record Judged(TargetInfo target, Transcript transcript, Judgement judgement) {
    boolean holdsFor(TargetInfo other, Transcript seen) {
      return transcript.equals(seen)
          && target.word() == other.word()
          && target.language().equals(other.language())
          && target.dialect().equals(other.dialect())
          && target.profile().equals(other.profile());
    }
  }

  public Specimen(Program program, Trial trial, Tier tier) {
    this.program = program;
    this.trial = trial;
    this.tier = tier;
  }

  /** A property's trial. That it cannot be parsed is the property's fault, not the user's. */
  public static Specimen generated(SpecRule rule, Trial trial) {
    try {
      return new Specimen(Program.parse(rule.id() + ".go", trial.source()), trial, rule.tier());
    } catch (CannotRun e) {
      throw invalid(trial.source(), e);
    }
  }

  /** A program that only the judge looks at. */
  public static Specimen judged(Program program, Tier tier) {
    return new Specimen(program, Trial.judged(program.source()), tier);
  }

  /** Whether what the program does may depend on the order of a map, or on a schedule. */
  public boolean leavesOrderOpen(WordSize word) {
    if (program.checked(word).features().contains(Feature.GOROUTINES)) {
      return true;
    }
    if (!program.source().contains("range") || !program.source().contains("map")) {
      return false;
    }
    boolean[] found = {false};
    IrWalk.walk(
        program.checked(word),
        (node, line) ->
            found[0] |=
                node instanceof Stmt.Range range
                    && range.operand().type().underlying() instanceof MapType);
    return found[0];
  }

  /** The same demands of another program. A law holds only of the one that it came with. */
  public Specimen with(Program other) {
    return other.syntax().equals(program.syntax())
        ? new Specimen(other, trial, tier)
        : judged(other, tier);
  }

  public Trial trial() {
    return trial;
  }

  public Program program() {
    return program;
  }

  /**
   * Why the target cannot be asked to run the program, if so.
   *
   * @throws CannotRun if the program is not valid Go at the target's word size
   */
  public Optional<String> obstacle(TargetInfo target) {
    return target.obstacle(program.checked(target.word()));
  }

  /** Whether a generated program is valid at this word size; it has to be at one of the two. */
  public boolean fits(WordSize word) {
    try {
      program.types(word);
      return true;
    } catch (CannotRun here) {
      if (program.fits(word == WordSize.BITS_32 ? WordSize.BITS_64 : WordSize.BITS_32)) {
        return false;
      }
      throw invalid(program.source(), here);
    }
  }

  private static IllegalStateException invalid(String source, CannotRun why) {
    return new IllegalStateException(
        "a property wrote invalid Go: " + why.getMessage() + "\n" + source, why);
  }

  public Examination examine(TargetInfo target, Transcript actual) {
    if (actual.ending() == Ending.NOT_RUN) {
      return Examination.notRun(actual.detail().lines().findFirst().orElse("not run"));
    }

    boolean ended = actual.ending() == Ending.RETURNED || actual.ending() == Ending.PANICKED;
    if (ended && trial.arbiter() == Trial.Arbiter.LAW) {
      Examination lawful = byLaw(target, actual);
      if (!lawful.failed()) {
        return lawful;
      }
    }
    Judgement judgement = judgement(target, actual);
    return switch (judgement.kind()) {
      case CONFORMS -> byLaw(target, actual);
      case UNDECIDED ->
          trial.arbiter() != Trial.Arbiter.BOTH && ended
              ? byLaw(target, actual)
              : Examination.without(Verdict.SKIPPED, judgement.explanation(), actual);
      case DEVIATION, VIOLATION ->
          new Examination(
                  verdict(judgement),
                  judgement.fault(),
                  judgement.line(),
                  judgement.explanation(),
                  actual,
                  judgement.legal())
              .withLastWords();
    };
  }

  private Judgement judgement(TargetInfo target, Transcript actual) {
    Judged known = last;
    if (known == null || !known.holdsFor(target, actual)) {
      known = new Judged(target, actual, Judge.judge(program, target, actual));
      last = known;
    }
    return known.judgement();
  }

  private static Verdict verdict(Judgement judgement) {
    if (judgement.kind() == Judgement.Kind.DEVIATION) {
      return Verdict.DEVIATION;
    }
    return switch (judgement.fault()) {
      case CRASH, OUT_OF_MEMORY -> Verdict.CRASH;
      case TIMEOUT -> Verdict.TIMEOUT;
      case NONE, WRONG_OUTPUT, MISSING_PANIC, SPURIOUS_PANIC, REJECTED, BUCKETS -> Verdict.FAIL;
    };
  }

  private Examination byLaw(TargetInfo target, Transcript actual) {
    boolean promised =
        tier == Tier.LANGUAGE || (tier == Tier.PROFILE && !target.dialect().assumesProfile());
    Verdict miss = promised ? Verdict.FAIL : Verdict.DEVIATION;
    try {
      trial.law().verify(new Outcome(target, actual));
      return Examination.without(Verdict.PASS, "", actual);
    } catch (TestAbortedException e) {
      return Examination.without(Verdict.SKIPPED, String.valueOf(e.getMessage()), actual);
    } catch (BrokenLaw e) {
      String explanation = Output.difference(actual, e.wanted());
      return new Examination(miss, Fault.NONE, 0, explanation, actual, e.wanted());
    } catch (AssertionError e) {
      String message = String.valueOf(e.getMessage()).strip().replaceAll("\\s+", " ");
      return Examination.without(miss, message, actual);
    }
  }
}
