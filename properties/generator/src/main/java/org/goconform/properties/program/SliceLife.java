package org.goconform.properties.program;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Go;

/**
 * The life of one slice variable in one function: it is built by appends, cut, written and appended
 * to again while something else holds its array, and in the end it may escape. A compiler that
 * keeps such a slice on the stack has to notice every one of those holders.
 */
public final class SliceLife {
  /** Small enough for several to fit in a buffer on the stack. */
  private static final List<GoType> SMALL =
      List.of(
          GoTypes.INT,
          GoTypes.INT,
          GoTypes.BYTE,
          GoTypes.INT16,
          GoTypes.INT32,
          GoTypes.INT32,
          GoTypes.STRING,
          GoTypes.PADDED,
          GoTypes.THREE_BYTES);

  public final Set<Situation> situations = EnumSet.noneOf(Situation.class);

  private final Script go;
  private final Dice dice;
  private final GoType element;
  private final boolean showsCapacity;
  private final StringBuilder body = new StringBuilder();
  private final List<String> lastLooks = new ArrayList<>();
  private boolean held;

  public SliceLife(Script go, Dice dice) {
    this.go = go;
    this.dice = dice;
    element = go.type(dice.oneIn(5) ? GoTypes.ELEMENTS : SMALL);
    showsCapacity = !dice.oneIn(5);
    fill();
    for (int steps = dice.between(1, 3); steps > 0; steps--) {
      switch (dice.below(6)) {
        case 0, 1 -> rangeAndChange();
        case 2, 3 -> {
          hold();
          change();
        }
        default -> change();
      }
    }
    lastLooks.forEach(look -> line("$1", look));
    line("$1", showAll("s"));
    finish();
  }

  private void fill() {
    if (dice.oneIn(5)) {
      line(
          dice.pick("s = []$1{}", "s = []$1{$2}", "s = make([]$1, 0, $3)"),
          element,
          value(),
          dice.between(1, 5));
    }
    int count = dice.pick(1, 2, 3, 4, 4, 4, 5, 8, 8, 16);
    if (count > 2 || dice.flip()) {
      line("for i := 0; i < $1; i++ {", dice.flip() ? count : global(count));
      append(element.computed("i+50"));
      line("}");
    } else {
      dice.several(count, this::value).forEach(this::append);
    }
  }

  /** The loop keeps the array that it started with, whatever becomes of the variable. */
  private void rangeAndChange() {
    situations.add(Situation.RANGE_CHANGES_ITS_OPERAND);
    boolean outer = held;
    held = true;
    line(
        "for i, v := range s {\nprintln(i, $1)\nif i == $2 {",
        element.show("v"),
        dice.pick(0, 0, 1));
    change();
    line("}\n}");
    held = outer;
  }

  private void hold() {
    held = true;
    String holder = go.name("h");
    switch (dice.below(5)) {
      case 0 -> {
        situations.add(Situation.ELEMENT_ADDRESS_HELD);
        line("var $1 *$2\nif len(s) > 0 {\n$1 = &s[len(s)/2]\n}", holder, element);
        lastLooks.add(
            Go.text("if $1 != nil {\nprintln($2)\n}", holder, element.show("(*" + holder + ")")));
      }
      case 1 -> {
        line(
            "$1 := func(t []$2) func() {\nreturn func() {\n$3\n}\n}(s)",
            holder,
            element,
            showAll("t"));
        lastLooks.add(holder + "()");
      }
      default -> {
        line("$1 := $2", holder, dice.pick("s", "s", "s[:]", "s[len(s)/2:]"));
        lastLooks.add(showAll(holder));
      }
    }
  }

  /** A cut, an append and a write, each of which may be left out. */
  private void change() {
    String cut =
        dice.pick(
            "",
            "",
            "s[:0]",
            "s[len(s):]",
            "s[len(s)/2:]",
            "s[:len(s)/2]",
            "s[len(s)*7/8:]",
            "nil",
            "s[:len(s):len(s)]");
    if (!cut.isEmpty()) {
      line("s = $1", cut);
    }
    if (!dice.oneIn(6)) {
      boolean fromItself = dice.oneIn(6);
      append(
          fromItself
              ? "s[len(s)/2:]..."
              : String.join(", ", dice.several(dice.between(1, 4), this::value)));
      if (fromItself) {
        situations.add(Situation.APPEND_FROM_ITSELF);
      } else if (held && cut.equals("s[:len(s):len(s)]")) {
        situations.add(Situation.REALLOCATION_WITH_LIVE_ALIAS);
      } else if (held && cut.equals("s[:0]")) {
        situations.add(Situation.APPEND_OVER_LIVE_ALIAS);
      }
    }
    if (dice.oneIn(3)) {
      line("if len(s) > 0 {\ns[$1] = $2\n}", dice.pick("0", "len(s)-1", "len(s)/2"), value());
    }
  }

  private void append(String elements) {
    line("s = append(s, $1)", elements);
    if (showsCapacity) {
      line("println(cap(s))");
    }
  }

  /** Puts the body in a function from which the slice escapes early, late or never. */
  private void finish() {
    switch (dice.below(6)) {
      case 0 -> go.then("var s []$1\n$2", element, body);
      case 1 -> go.declare("var s []$1", element).then("$1", body);
      case 2, 3 -> {
        situations.add(Situation.SLICE_ESCAPES_LATE);
        go.declare("var keep []$1", element).then("var s []$1\n$2keep = s", element, body);
      }
      default -> {
        situations.add(Situation.SLICE_ESCAPES_LATE);
        String function =
            dice.flip()
                ? "func life() (s []$1) {\n$2return\n}"
                : "func life() []$1 {\nvar s []$1\n$2return s\n}";
        go.declare((dice.oneIn(4) ? "" : "//go:noinline\n") + function, element, body);
        go.then("returned := life()").printAll(element, "returned");
      }
    }
  }

  private String showAll(String slice) {
    return Go.text("for _, v := range $1 {\nprintln($2)\n}", slice, element.show("v"));
  }

  private String global(int value) {
    go.declare("var count = $1", value);
    return "count";
  }

  private String value() {
    return element.literal(go.tag());
  }

  private void line(String template, Object... arguments) {
    body.append(Go.text(template, arguments)).append('\n');
  }
}
