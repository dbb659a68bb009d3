package org.goconform.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.goconform.reference.DrivenTarget;
import org.goconform.reference.ReferenceTarget;
import org.goconform.reference.hooks.Budget;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.process.Cache;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** How much of real Go the reference runs, by the tests that come with a release. */
@Command(
    name = "go-tests",
    description = "Counts the run tests of an installed Go that print the right text.")
final class GoTestsRun implements Callable<Integer> {
  private static final long STACK_BYTES = 512L << 20;
  private static final int LONGEST_REASON = 160;
  private static final String OUTSIDE = SourceError.outside("");
  private static final Pattern POSITION = Pattern.compile("^\\S+\\.go:\\d+:\\d+: ");
  private static final Pattern ONE_PLATFORM =
      Pattern.compile("(?m)^//go:build (?!gc$|cgo$|linux$|amd64$)(\\w+)$");
  private static final Pattern LIMIT = Pattern.compile("(larger|longer|more) than \\d");
  private static final Pattern IMPORT = Pattern.compile("(?m)^import\\b");

  @Parameters(paramLabel = "NAME", description = "Only the tests whose path contains one of these.")
  List<String> names = List.of();

  @Option(
      names = "--goroot",
      description = "A release with its test folder (default: the cached Go 1.26.3).")
  Path root = Cache.folder().resolve("go-1.26.3/go");

  @Option(names = "--profile", description = "Of the reference (default: gc-1.26).")
  String profile = "gc-1.26";

  @Option(names = "--list", description = "Name every test, with its outcome and time.")
  boolean list;

  @Option(
      names = "--steps",
      description = "The loop iterations and calls that a test may take (default: 20 million).")
  long steps = Budget.USUAL;

  enum Kind {
    RIGHT,
    /** Outside the subset, or beyond a limit. */
    NOT_RUN,
    /** Another text or ending than Go's, or a valid program called invalid. */
    WRONG
  }

  record Outcome(Kind kind, String reason) {}

  private record Counted(String name, boolean imports, Outcome outcome, Duration time) {
    String reason() {
      String reason = outcome.reason().strip().replace(OUTSIDE, "").replace('\n', ' ');
      return reason.substring(0, Math.min(LONGEST_REASON, reason.length()));
    }
  }

  @Override
  public Integer call() throws IOException, InterruptedException, ExecutionException {
    Path folder = root.resolve("test");
    if (!Files.isDirectory(folder)) {
      throw new CannotRun("there is no folder " + folder + "; name a Go release with --goroot");
    }
    DrivenTarget reference = ReferenceTarget.of("reference", Profiles.BUILT_IN.named(profile));
    List<Callable<Counted>> tasks = new ArrayList<>();
    for (Path file : runTests(folder)) {
      String name = folder.relativize(file).toString();
      if (names.isEmpty() || names.stream().anyMatch(name::contains)) {
        tasks.add(() -> count(reference, name, file));
      }
    }
    if (tasks.isEmpty()) {
      throw new CannotRun("no run test in " + folder + " matches " + names);
    }
    ExecutorService pool =
        Executors.newFixedThreadPool(
            Runtime.getRuntime().availableProcessors(),
            task -> new Thread(null, task, "go-tests", STACK_BYTES));
    List<Counted> all = new ArrayList<>();
    try {
      for (Future<Counted> counted : tasks.stream().map(pool::submit).toList()) {
        all.add(counted.get());
        name(counted.get());
      }
    } finally {
      pool.shutdownNow();
    }
    return report(all);
  }

  /** A folder that ends in .dir holds the packages of one test, which is not a run test. */
  private static List<Path> runTests(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(file -> file.toString().endsWith(".go") && Files.isRegularFile(file))
          .filter(file -> !folder.relativize(file).toString().contains(".dir"))
          .filter(file -> isRunTest(read(file)))
          .sorted()
          .toList();
    }
  }

  static boolean isRunTest(String source) {
    return source
        .lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty() && !line.startsWith("//go:build"))
        .findFirst()
        .equals(Optional.of("// run"));
  }

  private Counted count(DrivenTarget reference, String name, Path file) {
    String source = new String(read(file).getBytes(ISO_8859_1), UTF_8);
    Path out = file.resolveSibling(file.getFileName().toString().replaceFirst("\\.go$", ".out"));
    long start = System.nanoTime();
    Outcome outcome = outcome(reference, name, source, Files.exists(out) ? read(out) : "");
    return new Counted(
        name, IMPORT.matcher(source).find(), outcome, Duration.ofNanos(System.nanoTime() - start));
  }

  Outcome outcome(DrivenTarget reference, String name, String source, String wanted) {
    Matcher platform = ONE_PLATFORM.matcher(source);
    if (platform.find()) {
      return new Outcome(Kind.NOT_RUN, "only for " + platform.group(1));
    }
    Transcript got;
    try {
      got = reference.run(Program.parse(name, source), 1, steps);
    } catch (CannotRun refusal) {
      String reason = String.valueOf(refusal.getMessage());
      return reason.endsWith(OUTSIDE) || LIMIT.matcher(reason).find()
          ? new Outcome(Kind.NOT_RUN, POSITION.matcher(reason).replaceFirst(""))
          : new Outcome(Kind.WRONG, "rejected: " + reason);
    } catch (RuntimeException | StackOverflowError fault) {
      return new Outcome(
          Kind.WRONG, fault + " at " + Stream.of(fault.getStackTrace()).limit(1).toList());
    }
    Ending ending = got.ending();
    boolean stopped =
        ending == Ending.NOT_RUN || ending == Ending.TIMED_OUT || ending == Ending.OUT_OF_MEMORY;
    if (!(stopped ? wanted.startsWith(got.output()) : wanted.equals(got.output()))) {
      int same = Arrays.mismatch(wanted.toCharArray(), got.output().toCharArray());
      String rest = got.output().substring(got.output().lastIndexOf('\n', same - 1) + 1);
      return new Outcome(
          Kind.WRONG, got.detail() + " printed: " + rest.lines().findFirst().orElse("too little"));
    }
    if (stopped) {
      return new Outcome(Kind.NOT_RUN, got.detail());
    }
    return ending == Ending.RETURNED
        ? new Outcome(Kind.RIGHT, "")
        : new Outcome(Kind.WRONG, "line " + got.line() + ": " + got.detail());
  }

  private void name(Counted test) {
    if (list || test.outcome().kind() == Kind.WRONG) {
      System.out.printf(
          "%-7s %6d ms  %s%s  %s%n",
          test.outcome().kind(),
          test.time().toMillis(),
          test.name(),
          test.imports() ? "" : " (no imports)",
          test.reason());
    }
  }

  private int report(List<Counted> all) {
    Map<String, Integer> reasons = new TreeMap<>();
    for (Counted test : all) {
      if (test.outcome().kind() == Kind.NOT_RUN) {
        reasons.merge(test.reason(), 1, Integer::sum);
      }
    }
    reasons.entrySet().stream()
        .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
        .forEach(reason -> System.out.printf("%5d  %s%n", reason.getValue(), reason.getKey()));
    List<Counted> bare = all.stream().filter(test -> !test.imports()).toList();
    System.out.printf(
        "Right: %d of %d, and %d of the %d without imports. Not run: %d. Wrong: %d.%n",
        number(all, Kind.RIGHT),
        all.size(),
        number(bare, Kind.RIGHT),
        bare.size(),
        number(all, Kind.NOT_RUN),
        number(all, Kind.WRONG));
    return number(all, Kind.WRONG) == 0 ? 0 : 1;
  }

  private static long number(List<Counted> tests, Kind kind) {
    return tests.stream().filter(test -> test.outcome().kind() == kind).count();
  }

  /** One {@code char} for each byte, as in a transcript. */
  private static String read(Path file) {
    try {
      return Files.readString(file, ISO_8859_1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
