package org.goconform.properties.program;

import static org.goconform.spec.syntax.Build.assign;
import static org.goconform.spec.syntax.Build.block;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.declareFunction;
import static org.goconform.spec.syntax.Build.declareVar;
import static org.goconform.spec.syntax.Build.define;
import static org.goconform.spec.syntax.Build.field;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.returns;
import static org.goconform.spec.syntax.Build.signature;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.syntax.Declaration;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.types.Type;

/**
 * Declarations of variables. They vary what should not matter, since compilers treat these
 * differently: local and global variables, and values that escape early, late or never.
 */
final class Variables {
  private final Draft draft;
  private final List<Statement> escapes = new ArrayList<>();

  Variables(Draft draft) {
    this.draft = draft;
  }

  Name localName() {
    return draft.fresh("v");
  }

  /** Declares a local variable in one of Go's ways, and brings it into scope. */
  Place local(Term value) {
    Name name = localName();
    draft.add(
        switch (draft.dice.below(8)) {
          case 0 -> declareVar(name, value.type(), value.syntax());
          case 1 -> declareVar(name, null, value.typed());
          default -> define(name, value.typed());
        });
    return draft.scope().bindLocal(name, value.type(), value.belief());
  }

  /** Declares a global variable, and brings it into scope. */
  void global(Term value) {
    Name name = draft.fresh("g");
    draft.declarations.add(
        draft.dice.flip()
            ? declareVar(name, null, value.typed())
            : declareVar(name, value.type(), value.syntax()));
    draft.scope().bindGlobal(name, value.type(), value.belief());
  }

  /** Declares a variable for the caller alone, local or global, with a value of just its type. */
  void let(Name name, Type type, Expression value) {
    switch (draft.dice.below(8)) {
      case 0, 1 -> {
        draft.declarations.add(declareVar(name, type));
        draft.add(assign(name, value));
      }
      case 2 -> draft.add(declareVar(name, type, value));
      case 3 -> {
        Name keep = draft.fresh("keep");
        draft.declarations.add(declareVar(keep, type));
        draft.add(define(name, value));
        escapes.add(assign(keep, name));
      }
      default -> draft.add(define(name, value));
    }
  }

  /** Like {@link #let}, with statements that fill it in, here or in a function that returns it. */
  void build(Name name, Type type, Expression value, Statement... filling) {
    if (draft.dice.oneIn(5)) {
      Name function = draft.fresh("build");
      List<Statement> body = new ArrayList<>(List.of(filling));
      body.add(0, define(name, value));
      body.add(returns(name));
      draft.declarations.add(
          declareFunction(true, function, signature(List.of(), field(type)), block(body)));
      let(name, type, call(function));
    } else {
      let(name, type, value);
      draft.addAll(block(filling));
    }
  }

  /** Declares a variable for the caller alone, local or global, with no value given. */
  void zero(Name name, Type type) {
    place(draft.dice.oneIn(3), declareVar(name, type));
  }

  /** A variable, local or global, that holds a number. */
  Name holding(Type type, long value) {
    Name name = draft.fresh("n");
    place(draft.dice.flip(), declareVar(name, type, integer(value)));
    return name;
  }

  private void place(boolean global, Declaration declaration) {
    if (global) {
      draft.declarations.add(declaration);
    } else {
      draft.add(declaration);
    }
  }

  /** Writes the last statements of {@code main}, through which variables escape late. */
  void escape() {
    escapes.forEach(draft::add);
  }
}
