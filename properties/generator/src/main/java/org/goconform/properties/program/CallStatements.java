package org.goconform.properties.program;

import static org.goconform.spec.syntax.BinaryOp.NE;
import static org.goconform.spec.syntax.Build.assign;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.blank;
import static org.goconform.spec.syntax.Build.block;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.closure;
import static org.goconform.spec.syntax.Build.declareFunction;
import static org.goconform.spec.syntax.Build.deferred;
import static org.goconform.spec.syntax.Build.define;
import static org.goconform.spec.syntax.Build.endingWith;
import static org.goconform.spec.syntax.Build.evaluate;
import static org.goconform.spec.syntax.Build.field;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.name;
import static org.goconform.spec.syntax.Build.nil;
import static org.goconform.spec.syntax.Build.println;
import static org.goconform.spec.syntax.Build.returns;
import static org.goconform.spec.syntax.Build.signature;
import static org.goconform.spec.syntax.Build.variadic;

import java.util.ArrayList;
import java.util.List;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.program.Place.Access;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.FunctionLiteral;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.TypeLiteral.Signature;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;

/** Functions, closures, {@code defer} and {@code recover}. */
final class CallStatements {
  private static final int RECOVERED_RISK = 30;
  private static final Name A = name("a");
  private static final Name B = name("b");
  private static final Name X = name("x");
  private static final Name Y = name("y");
  private static final Name REST = name("xs");
  private static final Statement SHOW_RECOVERY =
      deferred(call(closure(block(println(binary(call("recover"), NE, nil()))))));

  private CallStatements() {}

  /** The results of one call, stored in two places or passed on to another. */
  static void results(Draft draft) {
    Dice dice = draft.dice;
    Place first = draft.places.find(Access.ASSIGN);
    Place second = draft.places.find(Access.ASSIGN);
    if (first == null || second == null) {
      return;
    }
    // Results of size zero crash one compiler, and a crash takes many builds to trace in a batch.
    if ((first.type().isZeroSize() || second.type().isZeroSize()) && !dice.oneIn(16)) {
      return;
    }
    Name name = draft.fresh("swap");
    FunctionLiteral swap = swap(dice, second.type(), first.type());
    Term a = draft.expressions.value(second.type());
    Term b = draft.expressions.value(first.type());
    if (dice.oneIn(4)) {
      draft.add(define(name, swap));
    } else {
      draft.declarations.add(declareFunction(dice.flip(), name, swap.signature(), swap.body()));
    }
    Expression swapped = call(name, a.syntax(), b.syntax());
    if (first.type().equals(second.type()) && dice.oneIn(3)) {
      swapped = call(name, swapped);
    }
    draft.note(
        Situation.RESULTS_STORED_IN_ELEMENTS, first.parent() != null || second.parent() != null);
    draft.add(
        assign(
            List.of(dice.oneIn(10) ? blank() : first.syntax(), second.syntax()), List.of(swapped)));
    draft.scope().assigned(first, a.belief().or(b.belief()).or(first.belief()));
    draft.scope().assigned(second, a.belief().or(b.belief()));
  }

  /** A function that gives back its two parameters in the other order. */
  private static FunctionLiteral swap(Dice dice, Type a, Type b) {
    List<Field> parameters = List.of(field(a, A), field(b, B));
    if (a.equals(b) && dice.flip()) {
      return closure(
          signature(parameters, field(a, X, Y)),
          block(assign(List.of(X, Y), List.of(A, B)), returns(Y, X)));
    }
    return switch (dice.below(5)) {
      case 0, 1 -> closure(signature(parameters, field(b), field(a)), block(returns(B, A)));
      case 2 ->
          closure(
              signature(parameters, field(b, X), field(a, Y)),
              block(assign(List.of(X, Y), List.of(B, A)), returns()));
      case 3 ->
          closure(
              signature(parameters, field(b, X), field(a, blank())),
              block(assign(X, B), returns(X, A)));
      default -> {
        Expression inner = closure(signature(List.of(), field(b), field(a)), block(returns(B, A)));
        yield closure(signature(parameters, field(b), field(a)), block(returns(call(inner))));
      }
    };
  }

  /** A function that changes its parameter and returns it. */
  static void pass(Draft draft) {
    Place argument = draft.places.find(Access.READ);
    if (argument == null || !draft.scope().mayNest()) {
      return;
    }
    Name name = draft.fresh("f");
    Name parameter = draft.fresh("p");
    Type type = argument.type();
    Scope inner = draft.scope().ofFunction();
    Block body =
        draft.block(
            inner,
            () -> {
              AssignStatements.change(draft, inner.bind(parameter, type, argument.belief()));
              draft.statements(draft.dice.below(2));
            });
    draft.note(Situation.ARGUMENT_CHANGED_BY_CALLEE);
    Signature signature = signature(List.of(field(type, parameter)), field(type));
    draft.declarations.add(
        declareFunction(draft.dice.flip(), name, signature, endingWith(body, returns(parameter))));
    Expression result = call(name, argument.syntax());
    if (draft.dice.flip()) {
      draft.add(evaluate(result));
    } else {
      draft.variables.local(Term.exact(result, type, Belief.ZERO));
    }
  }

  /** A variadic function, called with no, several or spread arguments, gives back its slice. */
  static void gather(Draft draft) {
    Place slice = draft.dice.flip() ? draft.places.find(Type::isSlice, Access.READ) : null;
    Type element = slice == null ? draft.types.any() : slice.type().element();
    Type result = new SliceType(element);
    Name all =
        draft.declarations.once(
            "all" + draft.declarations.number(element),
            name -> {
              List<Field> parameters = List.of(field(Basic.INT, blank()), variadic(element, REST));
              return declareFunction(
                  false, name, signature(parameters, field(result)), block(returns(REST)));
            });
    List<Expression> arguments = new ArrayList<>(List.of(integer(0)));
    int count = slice == null ? draft.dice.below(3) : 0;
    for (int i = 0; i < count; i++) {
      arguments.add(draft.expressions.value(element, 1).syntax());
    }
    if (slice != null) {
      arguments.add(slice.syntax());
    }
    Belief belief = slice == null ? new Belief(count, true) : slice.belief();
    draft.variables.local(Term.exact(call(all, arguments, slice != null), result, belief));
  }

  /** A closure that is called at once, or later than it is made and perhaps twice. */
  static void enclose(Draft draft) {
    if (!draft.scope().mayNest()) {
      return;
    }
    Block body = draft.closureBody(() -> draft.statements(draft.dice.between(1, 2)));
    if (draft.dice.oneIn(3)) {
      draft.add(calledAtOnce(body));
      return;
    }
    Name name = draft.fresh("f");
    draft.add(define(name, closure(body)));
    AssignStatements.assignment(draft);
    for (int calls = draft.dice.oneIn(3) ? 2 : 1; calls > 0; calls--) {
      draft.add(evaluate(call(name)));
    }
  }

  static void callValue(Draft draft) {
    Place place = draft.places.find(Type::isFunction, Access.READ);
    if (place != null && draft.places.mayFollow(place)) {
      Type result = ((FuncType) place.type().underlying()).results().get(0);
      draft.variables.local(Term.exact(call(place.syntax()), result, Belief.ZERO));
    }
  }

  /** A deferred call, whose argument then changes. */
  static void defer(Draft draft) {
    Place argument = draft.places.find(Access.ASSIGN);
    if (argument == null || !draft.scope().mayNest()) {
      return;
    }
    draft.note(Situation.DEFERRED_ARGUMENT);
    draft.add(
        calledAtOnce(
            draft.closureBody(
                () -> {
                  draft.add(deferred(callWith(draft, argument)));
                  AssignStatements.change(draft, argument);
                })));
  }

  private static Call callWith(Draft draft, Place argument) {
    Type type = argument.type();
    if (draft.dice.oneIn(3)) {
      if (type.isInteger() || type.isBoolean()) {
        return call("println", argument.syntax());
      }
      if (type.underlying() instanceof MapType map) {
        return call("delete", argument.syntax(), draft.literals.key(map.key(), Literals.PRESENT));
      }
      if (type.isSlice()) {
        return call("copy", argument.syntax(), draft.expressions.value(type, 1).typed());
      }
    }
    Name parameter = draft.fresh("p");
    Block body = draft.closureBody(() -> draft.scope().bind(parameter, type, Belief.ZERO));
    return call(closure(signature(List.of(field(type, parameter))), body), argument.syntax());
  }

  /** A named result that a deferred closure changes after {@code return} has set it. */
  static void namedResult(Draft draft) {
    if (!draft.scope().mayNest()) {
      return;
    }
    Term value = draft.expressions.value(draft.types.any());
    Type type = value.type();
    Name result = draft.fresh("r");
    Block later =
        draft.closureBody(
            () -> AssignStatements.change(draft, draft.scope().bind(result, type, value.belief())));
    Block body = block(deferred(call(closure(later))), returns(value.syntax()));
    Expression function = closure(signature(List.of(), field(type, result)), body);
    draft.variables.local(Term.exact(call(function), type, Belief.ZERO));
  }

  /** Statements that are likely to panic, after which the program goes on. */
  static void recovered(Draft draft) {
    if (!draft.scope().mayNest()) {
      return;
    }
    int risk = draft.risk;
    draft.risk = RECOVERED_RISK;
    draft.add(
        calledAtOnce(
            draft.closureBody(
                () -> {
                  draft.add(SHOW_RECOVERY);
                  draft.statements(draft.dice.between(1, 2));
                })));
    draft.risk = risk;
  }

  private static Statement calledAtOnce(Block body) {
    return evaluate(call(closure(body)));
  }
}
