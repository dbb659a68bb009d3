package org.goconform.runner.results;

import java.util.List;
import org.goconform.spec.rules.Tier;

/**
 * One rule on one target.
 *
 * @param tries the programs that got a verdict
 * @param failures how many of them failed
 * @param reason why it was skipped or ran fewer tries than were asked for, or empty
 * @param findings one for each cause, the weightiest first
 */
public record Result(
    String target,
    String rule,
    Tier tier,
    Verdict verdict,
    long tries,
    long failures,
    long millis,
    String reason,
    List<Finding> findings) {}
