package org.goconform.properties.program;

import static org.goconform.spec.syntax.BinaryOp.EQ;
import static org.goconform.spec.syntax.BinaryOp.MUL;
import static org.goconform.spec.syntax.BinaryOp.NE;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.blank;
import static org.goconform.spec.syntax.Build.block;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.clause;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.countUp;
import static org.goconform.spec.syntax.Build.define;
import static org.goconform.spec.syntax.Build.forRange;
import static org.goconform.spec.syntax.Build.ifThen;
import static org.goconform.spec.syntax.Build.index;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.len;
import static org.goconform.spec.syntax.Build.name;
import static org.goconform.spec.syntax.Build.nil;
import static org.goconform.spec.syntax.Build.paren;
import static org.goconform.spec.syntax.Build.println;
import static org.goconform.spec.syntax.Build.selector;
import static org.goconform.spec.syntax.Build.star;
import static org.goconform.spec.syntax.Build.type;
import static org.goconform.spec.syntax.Build.typeSwitch;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.goconform.spec.syntax.Case;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;

/**
 * Writes the statements that print a value. They hand only numbers, booleans and strings to {@code
 * println} and call nothing else, so no variable escapes by being looked at.
 */
final class Observer {
  /** Values of a recursive type may be cyclic. */
  private static final int DEEPEST = 3;

  private static final Name AT = name("at");

  private final Draft draft;

  Observer(Draft draft) {
    this.draft = draft;
  }

  /** What one {@code println} shows, and the statements after it that show the rest. */
  private record Line(List<Expression> arguments, List<Supplier<Statement>> rest, int depth) {
    Line(int depth) {
      this(new ArrayList<>(), new ArrayList<>(), depth);
    }
  }

  void show(List<Place> places) {
    Line line = new Line(0);
    for (Place place : places) {
      add(line, place.syntax(), place.type());
    }
    draft.addAll(written(line));
  }

  /** What starts the body of a range over a map. From its first line the judge learns the order. */
  Block entry(Name key, Name value, MapType map, int depth) {
    Line line = new Line(depth);
    if (map.key().reaches(Type::hasNil, Types.DEEPEST)) {
      line.arguments.addAll(draft.literals.keyTests(map.key(), key));
    } else {
      add(line, key, map.key());
    }
    add(line, value, map.element());
    return written(line);
  }

  private Block shown(Expression value, Type type, int depth) {
    Line line = new Line(depth);
    add(line, value, type);
    return written(line);
  }

  private static Block written(Line line) {
    List<Statement> statements = new ArrayList<>();
    if (!line.arguments.isEmpty()) {
      statements.add(println(line.arguments));
    }
    if (line.depth < DEEPEST) {
      line.rest.forEach(rest -> statements.add(rest.get()));
    }
    return block(statements);
  }

  private void add(Line line, Expression value, Type type) {
    Type t = type.underlying();
    if (t instanceof Basic) {
      addScalar(line, value, t);
    } else if (t instanceof StructType struct) {
      struct.fields().forEach(field -> add(line, selector(value, field.name()), field.type()));
      if (struct.fields().isEmpty()) {
        line.arguments.add(binary(value, EQ, value));
      }
    } else if (t instanceof ArrayType array) {
      for (int i = 0; i < array.length(); i++) {
        add(line, index(value, integer(i)), array.element());
      }
      if (array.length() == 0) {
        line.arguments.add(len(value));
      }
    } else {
      if (t.isSlice() || t.isMap()) {
        line.arguments.add(len(value));
      }
      line.arguments.add(binary(value, EQ, nil()));
      line.rest.add(() -> follow(value, t, line.depth + 1));
    }
  }

  private void addScalar(Line line, Expression value, Type type) {
    if (type.isFloat()) {
      line.arguments.add(convert(Basic.INT, binary(value, MUL, integer(4))));
    } else if (!type.isString() || !draft.binaryText) {
      line.arguments.add(value);
    } else {
      line.arguments.add(len(value));
      line.rest.add(() -> countUp(AT, 0, len(value), block(println(index(value, AT)))));
    }
  }

  private Statement follow(Expression value, Type type, int depth) {
    Name each = name("e" + depth);
    if (type instanceof SliceType slice) {
      return forRange(List.of(blank(), each), value, shown(each, slice.element(), depth));
    }
    if (type instanceof MapType map) {
      Name key = name("k" + depth);
      return forRange(List.of(key, each), value, entry(key, each, map, depth));
    }
    if (type instanceof PointerType pointer) {
      boolean implied =
          pointer.base().underlying() instanceof StructType s && !s.fields().isEmpty();
      return ifThen(
          binary(value, NE, nil()),
          shown(implied ? value : paren(star(value)), pointer.base(), depth));
    }
    if (type instanceof FuncType func) {
      return ifThen(
          binary(value, NE, nil()),
          draft.capture(
              () -> {
                draft.add(define(each, call(value)));
                draft.addAll(shown(each, func.results().get(0), depth));
              }));
    }
    List<Case> cases = new ArrayList<>();
    for (Type boxed : draft.types.boxed()) {
      Line line = new Line(depth);
      line.arguments.add(integer(cases.size()));
      add(line, each, boxed);
      cases.add(clause(List.of(type(boxed)), written(line)));
    }
    return typeSwitch(each, value, cases);
  }
}
