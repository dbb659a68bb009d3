package org.goconform.runner;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;
import org.goconform.runner.expect.Expectations;
import org.goconform.runner.generate.Generator;
import org.goconform.runner.generate.PropertyIndex;
import org.goconform.runner.results.Report;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.targets.Target;

/** Properties for the runner's tests. They borrow rules of the book for their ids and tiers. */
public final class Samples extends Conformance {
  /** Every program deletes and then copies, so a faulty delete stands before a faulty copy. */
  public static final String MIXED = "slice.alias.write-is-shared";

  public static final String COPY = "slice.alias.array-is-shared";
  static final String HALF_UNDECIDED = "slice.alias.header-is-copied";
  static final String BROKEN = "slice.alias.reslice-reveals";
  static final String REPEATED = "slice.alias.append-in-place";
  public static final String GROWTH = "slice.growth.one-at-a-time";
  public static final String RANGES = "map.iteration.each-entry-once";
  static final String CUSTOM = "slice.growth.spare-is-zero";

  public static Options options(String... rules) {
    return Options.of(Catalogue.bundled().select(List.of(rules))).withThreads(2);
  }

  static Check check(List<Target> targets, Options options, Listener listener, Duration budget) {
    return new Check(
        targets,
        options,
        Setup.of(Map.of()).from(new Generator(index(), options.seed())),
        listener,
        budget);
  }

  public static Report run(Target target, Options options) {
    return run(target, options, Expectations.NONE);
  }

  public static Report run(Target target, Options options, Expectations expectations) {
    return run(target, options, Setup.of(Map.of(target.info().name(), expectations)));
  }

  public static Report run(Target target, Options options, Setup setup) {
    return new Check(
            List.of(target),
            options,
            setup.from(new Generator(index(), options.seed())),
            Listener.NONE)
        .run();
  }

  /** The expectations after {@code goconform expect}. */
  public static Expectations expect(Expectations old, Target target, Options options) {
    return old.updated(
        run(target, options, Setup.of(Map.of(target.info().name(), old)).recording()).results(),
        false);
  }

  static PropertyIndex index() {
    return new PropertyIndex(List.of(Samples.class));
  }

  @Property
  @Rule(MIXED)
  void mixed(@ForAll @IntRange(min = 1, max = 9999) int n) {
    check(
        Go.main(
            """
            m := map[int]int{$1: 1, 0: 2}
            text := "abc"
            for i := 0; i < 3; i++ {
            text += "d"
            }
            println(text)
            delete(m, $1)
            println(len(m))
            a := []int{1, 2, 3, $1}
            b := []int{$1, 5, 6, 7}
            copy(a, b)
            println(a[1], b[0])
            """,
            n));
  }

  @Property
  @Rule(COPY)
  void copy(@ForAll @IntRange(min = 1, max = 9999) int n) {
    check(copying(n));
  }

  static Go copying(int n) {
    return Go.main("a, b := make([]int, 3), []int{$1, 2}\ncopy(a, b)\nprintln(a[0], len(b))", n);
  }

  @Property
  @Rule(RANGES)
  void ranges(@ForAll @IntRange(min = 1, max = 9999) int n) {
    check(Go.main("for k := range map[int]int{$1: 1, 0: 2} {\nprintln(k)\n}", n));
  }

  @Property
  @Rule(HALF_UNDECIDED)
  void halfUndecided(@ForAll int n) {
    check(Go.main("println($1)", n), outcome -> outcome.assume(n % 2 == 0, "it is odd"));
  }

  @Property
  @Rule(BROKEN)
  void broken(@ForAll int n) {
    check(Go.main("println(missing, $1)", n));
  }

  @Property
  @Rule(REPEATED)
  void repeated(@ForAll boolean flag) {
    check(Go.main("println($1)", flag));
  }

  @Property
  @Rule(GROWTH)
  void growth(@ForAll @IntRange(min = 1, max = 200) int n) {
    check(
        Go.main("s = make([]int, $1)\ns = append(s, 1)\nprintln(cap(s))", n).declare("var s []int"),
        outcome ->
            assertThat(outcome)
                .printed(outcome.profile().growth().capacity(n, n, n + 1, 4, false)));
  }

  @Property
  @Rule(CUSTOM)
  void custom(@ForAll int n) {
    check(Go.main("println($1)", n), outcome -> assertThat(outcome).printed("something else"));
  }
}
