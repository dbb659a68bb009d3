package org.goconform.properties.program;

import java.util.ArrayList;
import java.util.List;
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

  private final Draft draft;

  Observer(Draft draft) {
    this.draft = draft;
  }

  /** What one {@code println} shows, and the statements after it that show the rest. */
  private record Line(List<String> arguments, List<Runnable> rest, int depth) {
    Line(int depth) {
      this(new ArrayList<>(), new ArrayList<>(), depth);
    }
  }

  void show(List<Place> places) {
    Line line = new Line(0);
    for (Place place : places) {
      add(line, place.operand(), place.type());
    }
    write(line);
  }

  /** The line that starts the body of a range over a map, from which the judge learns the order. */
  void showEntry(String key, String value, MapType map, int depth) {
    Line line = new Line(depth);
    if (Types.reaches(map.key(), Types::isIndirect)) {
      line.arguments.addAll(draft.literals.keyTests(map.key(), key));
    } else {
      add(line, key, map.key());
    }
    add(line, value, map.element());
    write(line);
  }

  private void show(String value, Type type, int depth) {
    Line line = new Line(depth);
    add(line, value, type);
    write(line);
  }

  private void write(Line line) {
    if (!line.arguments.isEmpty()) {
      draft.line("println($1)", String.join(", ", line.arguments));
    }
    if (line.depth < DEEPEST) {
      line.rest.forEach(Runnable::run);
    }
  }

  private void add(Line line, String value, Type type) {
    Type t = type.underlying();
    if (t instanceof Basic basic) {
      addScalar(line, value, basic);
    } else if (t instanceof StructType struct) {
      struct.fields().forEach(field -> add(line, value + "." + field.name(), field.type()));
      if (struct.fields().isEmpty()) {
        line.arguments.add(value + " == " + value);
      }
    } else if (t instanceof ArrayType array) {
      for (int i = 0; i < array.length(); i++) {
        add(line, value + "[" + i + "]", array.element());
      }
      if (array.length() == 0) {
        line.arguments.add("len(" + value + ")");
      }
    } else {
      if (t instanceof SliceType || t instanceof MapType) {
        line.arguments.add("len(" + value + ")");
      }
      line.arguments.add(value + " == nil");
      line.rest.add(() -> follow(value, t, line.depth + 1));
    }
  }

  private void addScalar(Line line, String value, Basic type) {
    if (type.isFloat()) {
      line.arguments.add("int(" + value + "*4)");
    } else if (type != Basic.STRING || !draft.binaryText) {
      line.arguments.add(value);
    } else {
      line.arguments.add("len(" + value + ")");
      String bytes = "for at := 0; at < len($1); at++ {\nprintln($1[at])\n}";
      line.rest.add(() -> draft.line(bytes, value));
    }
  }

  private void follow(String value, Type type, int depth) {
    String each = "e" + depth;
    if (type instanceof SliceType slice) {
      draft.line("for _, $1 := range $2 {", each, value);
      show(each, slice.element(), depth);
    } else if (type instanceof MapType map) {
      draft.line("for k$1, $2 := range $3 {", depth, each, value);
      showEntry("k" + depth, each, map, depth);
    } else if (type instanceof PointerType pointer) {
      draft.line("if $1 != nil {", value);
      boolean implied =
          pointer.base().underlying() instanceof StructType s && !s.fields().isEmpty();
      show(implied ? value : "(*" + value + ")", pointer.base(), depth);
    } else if (type instanceof FuncType func) {
      draft.line("if $1 != nil {\n$2 := $1()", value, each);
      show(each, func.results().get(0), depth);
    } else {
      draft.line("switch $1 := $2.(type) {", each, value);
      List<Type> boxed = draft.palette.boxed();
      for (int i = 0; i < boxed.size(); i++) {
        Line line = new Line(depth);
        line.arguments.add(Integer.toString(i));
        add(line, each, boxed.get(i));
        draft.line("case $1:", boxed.get(i));
        write(line);
      }
    }
    draft.line("}");
  }
}
