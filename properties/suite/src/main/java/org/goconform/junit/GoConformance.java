package org.goconform.junit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.goconform.runner.Check;
import org.goconform.runner.Listener;
import org.goconform.runner.Options;
import org.goconform.runner.examine.Lane;
import org.goconform.runner.examine.Output;
import org.goconform.runner.expect.Expectations;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Report;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.CannotRun;
import org.goconform.spec.config.Section;
import org.goconform.spec.config.TomlFile;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.targets.Target;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestReporter;

/**
 * Extend this and give a {@link #target()}: each rule becomes a test. All rules run together in the
 * background, so that a compiler gets whole batches, and each test waits for its own result.
 */
public abstract class GoConformance {
  /** Opens the implementation under test. It is closed after the last rule. */
  protected abstract Target target();

  /**
   * Every rule with the default seed and tries, or what the system properties {@code
   * goconform.rules} and {@code goconform.skip} (globs with commas), {@code goconform.seed} and
   * {@code goconform.tries} say.
   */
  protected Options options() {
    Options options = Options.of(Catalogue.bundled().select(globs("rules"), globs("skip")));
    try {
      options = property("seed").map(Long::parseLong).map(options::withSeed).orElse(options);
      return property("tries").map(Integer::parseInt).map(options::withTries).orElse(options);
    } catch (NumberFormatException e) {
      throw new CannotRun("goconform.seed and goconform.tries must be whole numbers", e);
    }
  }

  /** The target's known failures, whose tests stay green. */
  protected Expectations expectations() {
    return Expectations.NONE;
  }

  /** Whether a deviation from what is customary fails its test. */
  protected boolean strict() {
    return false;
  }

  /** A target as {@code --target} names it, with the project's {@code goconform.toml}. */
  protected static Target named(String name) {
    return Targets.discover(Config.in(Path.of(""))).open(name);
  }

  /** A command, described by the keys that its table in {@code goconform.toml} would have. */
  protected static Target command(String settings) {
    Section table = TomlFile.parse("the command's settings", "[mine]\n" + settings);
    return Targets.discover(new Config(Path.of(""), Profiles.BUILT_IN, table)).open("mine");
  }

  private static List<String> globs(String name) {
    return property(name).map(all -> List.of(all.split(","))).orElse(List.of());
  }

  private static Optional<String> property(String name) {
    return Optional.ofNullable(System.getProperty("goconform." + name))
        .map(String::strip)
        .filter(value -> !value.isEmpty());
  }

  /** A container for each family, and last a test that fails if every rule was skipped. */
  @TestFactory
  protected final Stream<DynamicNode> rules(TestReporter reporter) {
    Options options = options();
    Expectations expectations = expectations();
    Map<String, CompletableFuture<Result>> results = new HashMap<>();
    Map<String, List<DynamicTest>> families = new LinkedHashMap<>();
    for (SpecRule rule : options.rules()) {
      CompletableFuture<Result> result = new CompletableFuture<>();
      results.put(rule.id(), result);
      families
          .computeIfAbsent(rule.family(), first -> new ArrayList<>())
          .add(
              DynamicTest.dynamicTest(rule.id(), () -> verify(rule, Lane.await(result), reporter)));
    }
    Listener listener =
        new Listener() {
          @Override
          public void finished(Result result) {
            Objects.requireNonNull(results.get(result.rule())).complete(result);
          }
        };
    Target target = target();
    Check check =
        new Check(List.of(target), options, Map.of(target.info().name(), expectations), listener);
    CompletableFuture<Report> report =
        CompletableFuture.supplyAsync(check::run, task -> new Thread(task, "goconform").start());
    CompletableFuture<?> over =
        report.exceptionally(
            thrown -> {
              results.values().forEach(result -> result.completeExceptionally(thrown));
              return null;
            });
    DynamicTest something =
        DynamicTest.dynamicTest("some rule was checked", () -> verify(Lane.await(report)));
    return Stream.<DynamicNode>concat(
            families.entrySet().stream()
                .map(each -> DynamicContainer.dynamicContainer(each.getKey(), each.getValue())),
            Stream.of(something))
        .onClose(check::cancel)
        .onClose(over::join)
        .onClose(target::close);
  }

  private static void verify(Report report) {
    Assertions.assertTrue(
        report.results().stream().anyMatch(result -> result.verdict() != Verdict.SKIPPED),
        "every rule was skipped");
  }

  private void verify(SpecRule rule, Result result, TestReporter reporter) {
    Assertions.assertFalse(result.isError(), result.reason());
    Assumptions.assumeFalse(result.verdict() == Verdict.SKIPPED, result.reason());
    StringBuilder text = new StringBuilder(rule.id() + " on " + result.target() + ": ");
    text.append(rule.statement());
    result
        .unjudged()
        .forEach(
            some -> text.append("\n" + some.tries() + " " + some.kind() + ": " + some.reason()));
    result.notes().forEach(note -> text.append("\n" + note));
    for (Finding finding : result.findings()) {
      text.append("\n\n" + finding.verdict() + ": " + Output.message(finding.explanation()));
      text.append("\n\n").append(finding.reproducer());
    }
    if (result.verdict().isViolation(strict())) {
      Assertions.fail(text.toString());
    } else if (result.verdict() != Verdict.PASS
        || !result.unjudged().isEmpty()
        || !result.notes().isEmpty()) {
      reporter.publishEntry(result.verdict().toString(), text.toString());
    }
  }
}
