package org.goconform.runner.reproducer;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.goconform.reference.judge.Judgement.Fault;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.examine.Showing;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.rules.Tier;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.types.WordSize;

/**
 * The failure that a reproducer's header tells of.
 *
 * @param failure with its verdict, its fault and the target's message, but no output
 * @param runtimeAlone whether the target borrowed our evaluator
 */
public record Recorded(Examination failure, Showing showing, WordSize word, boolean runtimeAlone) {
  private static final String DEVIATION = "deviation, ";
  private static final String RUNTIME = "runtime";
  private static final Pattern RATE = Pattern.compile("(?i)(\\d{1,9}) of (\\d{1,9}) runs");
  private static final Pattern BATCH = Pattern.compile("(?i)(\\d{1,9}) programs");

  /** What each fault's {@code problem} looks like, for headers that have no {@code fault}. */
  private static final Map<Fault, String> PROBLEMS =
      new EnumMap<>(
          Map.of(
              Fault.REJECTED, "did not build.*",
              Fault.CRASH, "crashed.*",
              Fault.TIMEOUT, "did not end.*",
              Fault.OUT_OF_MEMORY, "ran out of memory.*",
              Fault.SPURIOUS_PANIC, "panicked.*",
              Fault.MISSING_PANIC, "(went on|printed .*), want a panic.*",
              Fault.BUCKETS, "((old )?bucket|a map of) \\d.*"));

  static String checks(TargetInfo target) {
    return target.word().bits()
        + "-bit "
        + (target.can(Capability.STATEMENTS) ? "implementation" : RUNTIME);
  }

  static String fault(Examination failure) {
    return (failure.verdict() == Verdict.DEVIATION ? DEVIATION : "") + word(failure.fault());
  }

  private static String word(Fault fault) {
    return fault == Fault.NONE
        ? "broken law"
        : fault.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  static Recorded of(Header header) {
    String stated =
        header.one("fault").orElseGet(() -> faultOfProblem(header)).toLowerCase(Locale.ROOT);
    Fault fault =
        Stream.of(Fault.values())
            .filter(each -> stated.endsWith(word(each)))
            .findFirst()
            .orElse(Fault.WRONG_OUTPUT);
    Transcript said = new Transcript("", Ending.RETURNED, String.join("\n", header.all("message")));
    Examination failure =
        new Examination(
            stated.startsWith(DEVIATION) ? Verdict.DEVIATION : Verdict.FAIL,
            fault,
            0,
            header.one("problem").orElse(""),
            said,
            said);
    Matcher rate = RATE.matcher(header.one("rate").orElse(""));
    Matcher batch = BATCH.matcher(header.one("batch").orElse(""));
    boolean rated = rate.matches();
    Showing showing =
        new Showing(
            rated ? Integer.parseInt(rate.group(1)) : 1,
            rated ? Integer.parseInt(rate.group(2)) : 1,
            batch.matches() ? Integer.parseInt(batch.group(1)) : 1);
    String checks =
        header
            .one("checks")
            .orElseGet(() -> checksOfVersion(header.one("version").orElse("")))
            .toLowerCase(Locale.ROOT);
    return new Recorded(
        failure,
        showing,
        checks.startsWith("32") ? WordSize.BITS_32 : WordSize.BITS_64,
        checks.endsWith(RUNTIME));
  }

  private static String faultOfProblem(Header header) {
    String problem = header.one("problem").orElse("");
    if (header.one("law").isPresent()) {
      return (header.one("tier").orElse("").equalsIgnoreCase(Tier.CUSTOMARY.toString())
              ? DEVIATION
              : "")
          + word(Fault.NONE);
    }
    Fault fault =
        PROBLEMS.entrySet().stream()
            .filter(form -> problem.matches(form.getValue()))
            .map(Map.Entry::getKey)
            .findFirst()
            .orElse(Fault.WRONG_OUTPUT);
    return (problem.contains(" (by custom, ") ? DEVIATION : "") + word(fault);
  }

  private static String checksOfVersion(String version) {
    boolean emulated = version.contains(" on an emulated ");
    boolean narrow = emulated || version.matches(".*(/386|/arm\\b|32 bits|libgodc|-32).*");
    return (narrow ? "32 " : "64 ") + (emulated && !version.contains("gccgo") ? RUNTIME : "");
  }
}
