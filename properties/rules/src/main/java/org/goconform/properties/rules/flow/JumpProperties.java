package org.goconform.properties.rules.flow;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

/** Two nested loops of three steps each, with a jump from one step of the inner one. */
@PropertyDefaults(tries = 100)
class JumpProperties extends Conformance {
  private static final int STEPS = 3;

  /** The loop that a jump names. */
  enum Label {
    NONE,
    INNER,
    OUTER
  }

  /** The statement that decides whether to jump. */
  enum Guard {
    IF("if $1 {\n$2\n}"),
    ELSE("if !($1) {\n} else {\n$2\n}"),
    SWITCH("switch {\ncase $1:\n$2\n}"),
    DEFAULT("switch $1 {\ncase false:\ndefault:\n$2\n}"),
    TYPE_SWITCH("switch interface{}(0).(type) {\ncase int:\nif $1 {\n$2\n}\n}");

    private final String template;

    Guard(String template) {
      this.template = template;
    }

    boolean isSwitch() {
      return this != IF && this != ELSE;
    }
  }

  /** What does not run because of a jump. */
  private enum Skipped {
    NOTHING,
    REST_OF_INNER_STEP,
    REST_OF_INNER_LOOP,
    REST_OF_OUTER_STEP,
    REST_OF_OUTER_LOOP
  }

  @Property
  @Rule("jump.continue")
  void continueEndsOneStepOfItsLoop(
      @ForAll Label label,
      @ForAll Guard guard,
      @ForAll @IntRange(max = STEPS * STEPS - 1) int step,
      @ForAll Script go) {
    loops(go, "continue", label, guard, step);

    List<String> lines =
        trace(step, label == Label.OUTER ? Skipped.REST_OF_OUTER_STEP : Skipped.REST_OF_INNER_STEP);
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  @Property
  @Rule("jump.break")
  void breakLeavesOneStatement(
      @ForAll Label label,
      @ForAll Guard guard,
      @ForAll @IntRange(max = STEPS * STEPS - 1) int step,
      @ForAll Script go) {
    loops(go, "break", label, guard, step);

    List<String> lines =
        trace(
            step,
            switch (label) {
              case NONE -> guard.isSwitch() ? Skipped.NOTHING : Skipped.REST_OF_INNER_LOOP;
              case INNER -> Skipped.REST_OF_INNER_LOOP;
              case OUTER -> Skipped.REST_OF_OUTER_LOOP;
            });
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  private static void loops(Script go, String keyword, Label label, Guard guard, int step) {
    String jump =
        Go.text(
            guard.template,
            Go.text("i*$1+j == $2", STEPS, go.operand(step)),
            label == Label.NONE ? keyword : keyword + " named");
    String inner =
        loop(go, "j", label == Label.INNER, "println(i, j)\n" + jump + "\nprintln(\"inner\")");
    go.then(loop(go, "i", label == Label.OUTER, inner + "\nprintln(\"outer\")"))
        .then("println(\"end\")");
  }

  /** A loop in which {@code counter} takes the values from 0 on. */
  private static String loop(Script go, String counter, boolean named, String body) {
    return Go.text(
        go.oneOf(
            "$3for $1 := 0; $1 < $2; $1++ {\n$4\n}",
            "$3for $1 := range make([]byte, $2) {\n$4\n}",
            "$3for $1 := range [$2]bool{} {\n$4\n}",
            "$3for $1 := range \"abcdef\"[:$2] {\n$4\n}",
            "$1 := -1\n$3for $1 < $2-1 {\n$1++\n$4\n}",
            "$1 := -1\n$3for {\nif $1++; $1 == $2 {\nbreak\n}\n$4\n}"),
        counter,
        STEPS,
        named ? "named:\n" : "",
        body);
  }

  private static List<String> trace(int jumpAt, Skipped skipped) {
    List<String> lines = new ArrayList<>();
    Skipped now = Skipped.NOTHING;
    for (int i = 0; i < STEPS && now != Skipped.REST_OF_OUTER_LOOP; i++) {
      now = Skipped.NOTHING;
      for (int j = 0; j < STEPS && now.compareTo(Skipped.REST_OF_INNER_LOOP) < 0; j++) {
        lines.add(Go.line(i, j));
        now = i * STEPS + j == jumpAt ? skipped : Skipped.NOTHING;
        if (now == Skipped.NOTHING) {
          lines.add("inner");
        }
      }
      if (now.compareTo(Skipped.REST_OF_OUTER_STEP) < 0) {
        lines.add("outer");
      }
    }
    lines.add("end");
    return lines;
  }
}
