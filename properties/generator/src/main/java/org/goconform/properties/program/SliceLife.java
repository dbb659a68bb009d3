package org.goconform.properties.program;

import static org.goconform.spec.syntax.BinaryOp.DIV;
import static org.goconform.spec.syntax.BinaryOp.EQ;
import static org.goconform.spec.syntax.BinaryOp.GT;
import static org.goconform.spec.syntax.BinaryOp.MUL;
import static org.goconform.spec.syntax.BinaryOp.NE;
import static org.goconform.spec.syntax.BinaryOp.SUB;
import static org.goconform.spec.syntax.Build.address;
import static org.goconform.spec.syntax.Build.assign;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.blank;
import static org.goconform.spec.syntax.Build.block;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.closure;
import static org.goconform.spec.syntax.Build.composite;
import static org.goconform.spec.syntax.Build.countUp;
import static org.goconform.spec.syntax.Build.declareFunction;
import static org.goconform.spec.syntax.Build.declareVar;
import static org.goconform.spec.syntax.Build.define;
import static org.goconform.spec.syntax.Build.endingWith;
import static org.goconform.spec.syntax.Build.evaluate;
import static org.goconform.spec.syntax.Build.field;
import static org.goconform.spec.syntax.Build.forRange;
import static org.goconform.spec.syntax.Build.ifThen;
import static org.goconform.spec.syntax.Build.index;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.len;
import static org.goconform.spec.syntax.Build.name;
import static org.goconform.spec.syntax.Build.nil;
import static org.goconform.spec.syntax.Build.paren;
import static org.goconform.spec.syntax.Build.println;
import static org.goconform.spec.syntax.Build.returns;
import static org.goconform.spec.syntax.Build.signature;
import static org.goconform.spec.syntax.Build.slice;
import static org.goconform.spec.syntax.Build.star;
import static org.goconform.spec.syntax.Build.type;

import java.util.ArrayList;
import java.util.List;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.TypeLiteral.Signature;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;

/**
 * The life of one slice variable in one function: it is built by appends, cut, written and appended
 * to again while something else holds its array, and in the end it may escape. A compiler that
 * keeps such a slice on the stack has to notice every one of those holders.
 */
final class SliceLife {
  private static final Name S = name("s");
  private static final Name T = name("t");
  private static final Name I = name("i");
  private static final Name V = name("v");
  private static final Expression LENGTH = len(S);
  private static final Expression MIDDLE = binary(LENGTH, DIV, integer(2));
  private static final Expression HAS_ELEMENTS = binary(LENGTH, GT, integer(0));
  private static final Expression EMPTIED = slice(S, null, integer(0));
  private static final Expression CLIPPED = slice(S, null, LENGTH, LENGTH);
  private static final Expression SECOND_HALF = slice(S, MIDDLE, null);

  private static final List<Expression> CUTS =
      List.of(
          EMPTIED,
          slice(S, LENGTH, null),
          SECOND_HALF,
          slice(S, null, MIDDLE),
          slice(S, binary(binary(LENGTH, MUL, integer(7)), DIV, integer(8)), null),
          nil(),
          CLIPPED);

  private final Draft draft;
  private final Dice dice;
  private final TaggedValues values;
  private final Type type;
  private final boolean showsCapacity;
  private final List<Statement> lastLooks = new ArrayList<>();
  private boolean held;

  SliceLife(Draft draft) {
    this.draft = draft;
    dice = draft.dice;
    values =
        TaggedValues.elements(draft, dice.oneIn(5) ? TaggedValues.ELEMENTS : TaggedValues.SMALL);
    type = new SliceType(values.type());
    showsCapacity = !dice.oneIn(5);
  }

  /** Writes the life in a function from which the slice escapes early, late or never. */
  void write() {
    int way = dice.below(6);
    draft.note(Situation.SLICE_ESCAPES_LATE, way > 1);
    switch (way) {
      case 0 -> liveLocally();
      case 1 -> {
        draft.declarations.add(declareVar(S, type));
        live();
      }
      case 2, 3 -> {
        liveLocally();
        draft.add(assign(draft.declarations.global("keep", type), S));
      }
      default -> liveAndReturn();
    }
  }

  private void liveAndReturn() {
    boolean named = dice.flip();
    Block body =
        named
            ? endingWith(draft.capture(this::live), returns())
            : endingWith(draft.capture(this::liveLocally), returns(S));
    Name life = name("life");
    Signature signature = signature(List.of(), named ? field(type, S) : field(type));
    draft.declarations.add(declareFunction(!dice.oneIn(4), life, signature, body));
    Name returned = name("returned");
    draft.add(define(returned, call(life)));
    draft.add(
        dice.oneIn(4)
            ? countUp(I, 0, len(returned), block(println(values.shown(index(returned, I)))))
            : showAll(returned));
  }

  private void liveLocally() {
    draft.add(declareVar(S, type));
    live();
  }

  private void live() {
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
    lastLooks.forEach(draft::add);
    draft.add(showAll(S));
  }

  private void fill() {
    if (dice.oneIn(5)) {
      draft.add(
          assign(
              S,
              switch (dice.below(3)) {
                case 0 -> composite(type);
                case 1 -> composite(type, values.next());
                default -> call("make", type(type), integer(0), integer(dice.between(1, 5)));
              }));
    }
    int count = dice.pick(1, 2, 3, 4, 4, 4, 5, 8, 8, 16);
    if (count > 2 || dice.flip()) {
      Expression limit = dice.flip() ? integer(count) : draft.declarations.runTime(count);
      draft.add(
          countUp(
              I, 0, limit, draft.capture(() -> append(List.of(values.computed(I, 50)), false))));
    } else {
      dice.several(count, values::next).forEach(value -> append(List.of(value), false));
    }
  }

  /** The loop keeps the array that it started with, whatever becomes of the variable. */
  private void rangeAndChange() {
    draft.note(Situation.RANGE_CHANGES_ITS_OPERAND);
    boolean outer = held;
    held = true;
    List<Expression> shown = new ArrayList<>(List.of(I));
    shown.addAll(values.shown(V));
    Statement once =
        ifThen(binary(I, EQ, integer(dice.pick(0, 0, 1))), draft.capture(this::change));
    draft.add(forRange(List.of(I, V), S, block(println(shown), once)));
    held = outer;
  }

  private void hold() {
    held = true;
    Name holder = draft.fresh("h");
    switch (dice.below(5)) {
      case 0 -> {
        draft.note(Situation.ELEMENT_ADDRESS_HELD);
        draft.add(declareVar(holder, new PointerType(values.type())));
        draft.add(ifThen(HAS_ELEMENTS, block(assign(holder, address(index(S, MIDDLE))))));
        lastLooks.add(
            ifThen(binary(holder, NE, nil()), block(println(values.shown(paren(star(holder)))))));
      }
      case 1 -> {
        Signature maker =
            signature(List.of(field(type, T)), field(new FuncType(List.of(), List.of(), false)));
        draft.add(
            define(holder, call(closure(maker, block(returns(closure(block(showAll(T)))))), S)));
        lastLooks.add(evaluate(call(holder)));
      }
      default -> {
        draft.add(define(holder, dice.pick(S, S, slice(S, null, null), SECOND_HALF)));
        lastLooks.add(showAll(holder));
      }
    }
  }

  /** A cut, an append and a write, each of which may be left out. */
  private void change() {
    Expression cut = dice.below(CUTS.size() + 2) < 2 ? null : dice.pick(CUTS);
    if (cut != null) {
      draft.add(assign(S, cut));
    }
    if (!dice.oneIn(6)) {
      if (dice.oneIn(6)) {
        append(List.of(SECOND_HALF), true);
        draft.note(Situation.APPEND_FROM_ITSELF);
      } else {
        append(dice.several(dice.between(1, 4), values::next), false);
        draft.note(Situation.REALLOCATION_WITH_LIVE_ALIAS, held && CLIPPED.equals(cut));
        draft.note(Situation.APPEND_OVER_LIVE_ALIAS, held && EMPTIED.equals(cut));
      }
    }
    if (dice.oneIn(3)) {
      Expression at = dice.pick(integer(0), binary(LENGTH, SUB, integer(1)), MIDDLE);
      draft.add(ifThen(HAS_ELEMENTS, block(assign(index(S, at), values.next()))));
    }
  }

  private void append(List<Expression> more, boolean spread) {
    List<Expression> arguments = new ArrayList<>(List.of(S));
    arguments.addAll(more);
    draft.add(assign(S, call(name("append"), arguments, spread)));
    if (showsCapacity) {
      draft.add(println(call("cap", S)));
    }
  }

  private Statement showAll(Name slice) {
    return forRange(List.of(blank(), V), slice, block(println(values.shown(V))));
  }
}
