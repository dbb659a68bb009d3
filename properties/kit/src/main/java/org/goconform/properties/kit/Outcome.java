package org.goconform.properties.kit;

import java.util.Arrays;
import java.util.List;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.types.WordSize;
import org.opentest4j.TestAbortedException;

/** What a program did on a target. A law sees it only if the program returned or panicked. */
public record Outcome(TargetInfo target, Transcript transcript) {
  /** The lines that it printed. */
  public List<String> lines() {
    return transcript.output().lines().toList();
  }

  /** The integers on one printed line, counted from 0. */
  public long[] numbers(int line) {
    return Arrays.stream(lines().get(line).split(" ")).mapToLong(Long::parseLong).toArray();
  }

  public WordSize word() {
    return target.word();
  }

  /** The profile that the target claims, which a profile rule can count on. */
  public Profile profile() {
    return target.profile().orElseThrow(() -> new TestAbortedException("it claims no profile"));
  }

  /** Ends the law, and keeps the program from counting as a try, unless the condition holds. */
  public void assume(boolean condition, String otherwise) {
    if (!condition) {
      throw new TestAbortedException(otherwise);
    }
  }
}
