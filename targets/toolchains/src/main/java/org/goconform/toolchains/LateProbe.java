package org.goconform.toolchains;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.batch.Build;
import org.goconform.toolchains.batch.GoFile;
import org.goconform.toolchains.batch.Markers;
import org.goconform.toolchains.batch.Toolchain;

/**
 * Confirms a feature that an implementation's release promises, when a rule or a file first needs
 * it. A probe only has to run to its end: a wrong value is a fault for the rules to find.
 */
final class LateProbe implements Predicate<Feature> {
  private static final String END = "it has the feature";

  /** Most implementations have all of these, which one build shows. */
  private static final List<Feature> BASIC =
      List.of(
          Feature.METHODS, Feature.EMBEDDING, Feature.GOTO, Feature.CHANNELS, Feature.GOROUTINES);

  /** A path to import or none, declarations, and statements for {@code main}. */
  record Use(String path, String declarations, String statements) {
    GoFile file() {
      String imports =
          path.isEmpty()
              ? ""
              : "import " + (statements.isEmpty() ? "_ " : "") + '"' + path + "\"\n\n";
      return new GoFile(
          "package main\n\n%s%s\n\nfunc main() {\n%s\nprintln(\"%s\")\n}\n"
              .formatted(imports, declarations, statements, END),
          path.isEmpty() ? Set.of() : Set.of(path));
    }
  }

  private static final Map<Feature, Use> USES =
      Map.ofEntries(
          use(
              Feature.METHODS,
              "type I interface{ M() }\ntype T int\nfunc (T) M() {}",
              "var i I = T(0)\ni.M()"),
          use(
              Feature.EMBEDDING,
              "type Inner struct{ n int }\ntype Outer struct{ Inner }",
              "var o Outer\no.n = 1"),
          use(Feature.GOTO, "func jump() {\ngoto end\nend:\nreturn\n}", "jump()"),
          use(
              Feature.CHANNELS,
              "",
              "c := make(chan int, 1)\nc <- 1\nselect {\ncase <-c:\ndefault:\n}\nclose(c)"),
          use(
              Feature.GOROUTINES,
              "func send(c chan int) { c <- 1 }",
              "d := make(chan int)\ngo send(d)\n<-d"),
          use(
              Feature.TAG_CONVERSIONS,
              "type A struct{ n int `a` }\ntype B struct{ n int }",
              "_ = B(A{})"),
          use(
              Feature.OVERLAPPING_INTERFACES,
              "type A interface{ M() }\ntype B interface {\nA\nM()\n}",
              "var b B\n_ = b"),
          use(
              Feature.GENERICS,
              """
              type Box[T any] struct{ v T }
              func (b *Box[T]) Get() T { return b.v }
              func same[T ~int | ~string](v T) T { return v }""",
              "b := &Box[int]{same(1)}\nb.Get()"),
          use(Feature.COMPARABLE_INTERFACES, "func f[T comparable]() {}", "f[any]()"),
          use(
              Feature.GENERIC_LOCAL_TYPES,
              "func f[T any]() {\ntype L struct{ v T }\n_ = L{}\n}",
              "f[int]()"),
          use(Feature.FULL_INFERENCE, "func f[T any](T) {}", "var g func(int) = f\ng(1)"),
          use(Feature.RECURSIVE_CONSTRAINTS, "type A[T A[T]] interface{ Add(T) T }", ""),
          use(Feature.RANGE_OVER_FUNCTION, "", FeatureProbe.RANGE_OVER_FUNCTION),
          use(Feature.GENERIC_ALIASES, "type S[T any] = []T", "_ = S[int]{}"),
          unsafe(Feature.UNSAFE, "_ = unsafe.Sizeof(b)\n_ = (*byte)(unsafe.Pointer(&b[0]))"),
          unsafe(
              Feature.UNSAFE_SLICE,
              "_ = unsafe.Slice(&b[0], 1)\n_ = unsafe.Add(unsafe.Pointer(&b[0]), 1)"),
          unsafe(
              Feature.UNSAFE_STRING,
              "_ = unsafe.StringData(unsafe.String(unsafe.SliceData(b), 1))"),
          Map.entry(
              Feature.RUNTIME,
              new Use("runtime", "", "runtime.Gosched()\n_ = runtime.NumGoroutine()")),
          Map.entry(
              Feature.FMT, new Use("fmt", "", "println(\"first\")\nfmt.Print(\"second\\n\")")),
          Map.entry(Feature.OS, new Use("os", "", "defer os.Exit(3)")));

  private final Toolchain toolchain;
  private final Map<Feature, Boolean> known = new EnumMap<>(Feature.class);
  private boolean basicsTried;

  /** For an implementation that has {@code shown} some features already. */
  LateProbe(Toolchain toolchain, Set<Feature> shown) {
    this.toolchain = toolchain;
    shown.forEach(feature -> known.put(feature, true));
  }

  private static Map.Entry<Feature, Use> use(Feature feature, String declarations, String main) {
    return Map.entry(feature, new Use("", declarations, main));
  }

  private static Map.Entry<Feature, Use> unsafe(Feature feature, String main) {
    return Map.entry(feature, new Use("unsafe", "", "b := []byte{1, 2}\n" + main));
  }

  /** What shows the feature, if it is one of those that are probed here. */
  static Optional<Use> useOf(Feature feature) {
    return Optional.ofNullable(USES.get(feature))
        .or(() -> feature.importPath().map(path -> new Use(path, "", "")));
  }

  @Override
  public boolean test(Feature feature) {
    return useOf(feature).map(use -> has(feature, use)).orElse(true);
  }

  private synchronized boolean has(Feature feature, Use use) {
    if (!basicsTried && BASIC.contains(feature)) {
      basicsTried = true;
      List<Use> uses = BASIC.stream().flatMap(each -> useOf(each).stream()).toList();
      Use all =
          new Use(
              "",
              uses.stream().map(Use::declarations).collect(Collectors.joining("\n")),
              uses.stream().map(Use::statements).collect(Collectors.joining("\n")));
      if (shows(feature, all)) {
        BASIC.forEach(each -> known.put(each, true));
      }
    }
    Boolean has = known.get(feature);
    if (has == null) {
      // log.Fatal is an os.Exit.
      has = shows(feature, use) && (feature != Feature.LOG || test(Feature.OS));
      known.put(feature, has);
    }
    return has;
  }

  /** A command that loses the order of the two streams, or the status, cannot show their use. */
  private boolean shows(Feature feature, Use use) {
    List<Transcript> readings = Build.readings(toolchain, use.file(), Markers.NONE);
    if (feature == Feature.OS) {
      return readings.stream()
          .anyMatch(run -> run.status() == 3 && run.output().endsWith(END + "\n"));
    }
    String wanted = (feature == Feature.FMT ? "first\nsecond\n" : "") + END + "\n";
    Transcript run = readings.get(0);
    if (run.ending() != Ending.RETURNED) {
      Build.requireWorking(toolchain);
    }
    return run.output().contains(wanted);
  }
}
