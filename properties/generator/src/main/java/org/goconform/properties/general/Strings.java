package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.Build.clause;
import static org.goconform.spec.syntax.Build.composite;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.switchOn;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.Case;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;

/** The operations on strings that a compiler does in line, or without a copy. */
final class Strings {
  private static final Type BYTES = new SliceType(Basic.UINT8);

  private Strings() {}

  /** Parts of a string against texts that they equal or nearly do. */
  static void match(Sketch sketch) {
    String text = sketch.constants.text() + sketch.constants.text();
    for (int i = sketch.dice.between(2, 8); i > 0; i--) {
      match(sketch, text);
    }
  }

  private static void match(Sketch sketch, String text) {
    Dice dice = sketch.dice;
    int letters = text.codePointCount(0, text.length());
    int side = dice.below(3);
    int taken = Math.min(letters, dice.pick(0, 1, 2, 3, 3, 4, 4, 5, 6, 9));
    String part =
        side == 0
            ? text
            : side == 1
                ? text.substring(text.offsetByCodePoints(0, letters - taken))
                : text.substring(0, text.offsetByCodePoints(0, taken));
    Expression s = known(sketch, text);
    Expression t = known(sketch, dice.oneIn(4) ? sketch.constants.nearly(part) : part);
    String cut = side == 0 ? "_1" : side == 1 ? "_1[len(_1)-len(_2):]" : "_1[:len(_2)]";
    String x = dice.oneIn(6) ? "string([]byte(" + cut + "))" : cut;
    String relation = dice.oneIn(3) ? dice.pick(" != ", " < ", " <= ", " > ", " >= ") : " == ";
    String test =
        (dice.flip() ? "len(_1) >= len(_2) && " : "")
            + (dice.oneIn(4) ? "_2" + relation + x : x + relation + "_2");
    sketch.shows.note(
        dice.flip()
            ? go("func(s, t string) bool { return _1 }(_2, _3)", go(test, "s", "t"), s, t)
            : go(test, sketch.hidden(Basic.STRING, s).syntax(), t),
        Basic.BOOL);
  }

  /** The text as a constant, as a variable, or from a call. */
  private static Expression known(Sketch sketch, String text) {
    Expression constant = Constants.quoted(text);
    return switch (sketch.dice.below(5)) {
      case 0 -> sketch.helpers.passed(Basic.STRING, constant);
      case 1 -> sketch.hidden(Basic.STRING, constant).syntax();
      default -> constant;
    };
  }

  /** A switch among texts that are much alike, on each of them and on a near miss. */
  static void choose(Sketch sketch) {
    Dice dice = sketch.dice;
    String first = sketch.constants.text();
    Set<String> texts = new LinkedHashSet<>(List.of(first));
    texts.addAll(
        dice.several(
            dice.between(1, 9),
            () -> dice.oneIn(3) ? sketch.constants.text() : sketch.constants.nearly(first)));
    Name each = sketch.fresh("e");
    List<Case> cases = new ArrayList<>();
    for (String text : texts) {
      cases.add(
          clause(
              List.of(Constants.quoted(text)),
              sketch.scope(() -> sketch.shows.note(integer(cases.size()), Basic.INT))));
    }
    texts.add(sketch.constants.nearly(first));
    sketch.add(
        "for _, _1 := range _2 { _3 }",
        each,
        composite(
            new SliceType(Basic.STRING),
            texts.stream().map(Constants::quoted).toArray(Expression[]::new)),
        switchOn(dice.oneIn(4) ? go("string([]byte(_1))", each) : each, cases));
  }

  /** A conversion that a compiler may do without a copy, and a change of its operand meanwhile. */
  static void borrow(Sketch sketch) {
    Dice dice = sketch.dice;
    Expression source =
        sketch
            .local(Basic.STRING, go("\"ab\" + _1", sketch.values.of(Basic.STRING, dice.below(2))))
            .syntax();
    Expression bytes =
        sketch
            .local(
                BYTES,
                go(
                    dice.pick(
                        "[]byte(_1)",
                        "[]byte(_1)",
                        "[]byte(_1 + _1)",
                        "append([]byte(nil), _1...)"),
                    source))
            .syntax();
    Block change =
        Quote.statements(
            dice.pick(
                "_1[0]++",
                "_1[1] = 122",
                "copy(_1, \"zz\")",
                "_ = append(_1[:1], 122)",
                "func(b []byte) { b[0]-- }(_1)",
                "for i := range _1 { _1[i] = 0 }",
                "{ p := &_1[1]; *p++ }"),
            bytes);
    Expression meddler =
        go(
            "func() string { _1; return _2 }()",
            change,
            dice.flip() ? source : Constants.quoted(dice.pick("", "c")));
    Expression text =
        go(
            dice.pick(
                "string(_1)",
                "string(_1)",
                "string(_1[:2])",
                "\"\" + string(_1)",
                "string(_1) + _2[:0]"),
            bytes,
            source);
    if (dice.oneIn(4)) {
      text = sketch.helpers.same(Basic.STRING, text);
    }
    Expression number = sketch.local(Basic.INT, integer(0)).syntax();
    sketch.add(
        dice.pick(
            "for _, r := range _1 { _2; _4 = _4*3 + int(r) }",
            "for _, b := range []byte(_1) { _2; _4 = _4*3 + int(b) }",
            "for _, b := range []rune(_1) { _2; _4 = _4*3 + int(b) }",
            "switch _1 { case _3: _4 = 1; case _5: _4 = 2 }",
            "switch s := _1; { default: _2; if s == _5 { _4 = 1 } }",
            "if _1 == _3 { _4 = 1 }",
            "{ m := map[string]int{}; m[_1]++; _2; _4 = m[_5] + 2*m[_1] }",
            "{ m := map[[1]string]int{{_1}: 1}; _2; _4 = m[[1]string{_5}] + 2*m[[1]string{_1}] }",
            "_4 = map[[2]string]int{{_5, _5}: 1}[[2]string{_1, _3}]",
            "{ s := interface{}(_1); _2; if s == _5 { _4 = 1 } }",
            "_5 = _1; _2",
            "_5 = _1 + _3",
            "_5 = _3 + _1 + _3",
            "_5 = func(s, _ string) string { return s }(_1, _3)",
            "func() { defer func(s string) { _5 = s }(_1); _2 }()",
            "_2; _4 = len([]rune(_1)) + len(_1)"),
        text,
        change,
        meddler,
        number,
        source);
  }
}
