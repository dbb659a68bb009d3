package org.goconform.properties.program;

import static org.goconform.spec.syntax.BinaryOp.ADD;
import static org.goconform.spec.syntax.BinaryOp.AND;
import static org.goconform.spec.syntax.BinaryOp.EQ;
import static org.goconform.spec.syntax.BinaryOp.MUL;
import static org.goconform.spec.syntax.BinaryOp.NE;
import static org.goconform.spec.syntax.BinaryOp.REM;
import static org.goconform.spec.syntax.Build.assertion;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.bool;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.composite;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.declareType;
import static org.goconform.spec.syntax.Build.element;
import static org.goconform.spec.syntax.Build.index;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.paren;
import static org.goconform.spec.syntax.Build.selector;
import static org.goconform.spec.syntax.Build.star;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.goconform.spec.Program;
import org.goconform.spec.syntax.Element;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * The values of one type, one for each positive tag, for programs that move many values around.
 * Every part of a value depends on its tag, and every part is shown, so a partial copy is seen.
 */
final class TaggedValues {
  private static final Type POINTER = new PointerType(Basic.INT);
  private static final Type THREE_BYTES = new ArrayType(3, Basic.UINT8);
  private static final Type PADDED = struct("Padded", Basic.INT8, Basic.INT32);
  private static final Type POINT = struct("Point", Basic.INT, Basic.INT);

  /** The long arrays are either side of the largest key or element that a bucket keeps inline. */
  private static final List<Type> PLAIN =
      List.of(
          Basic.INT,
          Basic.INT,
          Basic.INT,
          Basic.UINT8,
          Basic.INT16,
          Basic.INT32,
          Basic.INT64,
          Basic.FLOAT32,
          Basic.FLOAT64,
          Basic.STRING,
          Basic.STRING,
          THREE_BYTES,
          new ArrayType(2, Basic.INT32),
          new ArrayType(2, Basic.STRING),
          PADDED,
          POINT,
          struct("Item", Basic.STRING, Basic.INT),
          new ArrayType(32, Basic.INT32),
          new ArrayType(33, Basic.INT32));

  static final List<Type> KEYS = plainAnd(POINTER, InterfaceType.ANY);

  /** Of no size, of odd sizes, with pointers, and large. */
  static final List<Type> ELEMENTS =
      plainAnd(
          Basic.INT,
          Basic.INT,
          Basic.UINT8,
          Basic.UINT8,
          Basic.BOOL,
          POINTER,
          InterfaceType.ANY,
          new SliceType(Basic.INT),
          struct("Link", Basic.INT, POINTER),
          new ArrayType(5, Basic.UINT8),
          new ArrayType(65, Basic.INT32),
          new ArrayType(33, POINTER),
          Types.structOf(),
          new ArrayType(0, Basic.INT));

  /** Small enough for several to fit in a buffer on the stack. */
  static final List<Type> SMALL =
      List.of(
          Basic.INT,
          Basic.INT,
          Basic.UINT8,
          Basic.INT16,
          Basic.INT32,
          Basic.INT32,
          Basic.STRING,
          PADDED,
          THREE_BYTES);

  static final List<Type> MAP_ELEMENTS =
      List.of(Basic.INT, Basic.INT, Basic.STRING, POINT, Types.structOf());

  private static final String LETTERS =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

  /** A computed string never has the address of the equal literal. */
  private static final Map<String, FunctionDeclaration> HELPERS =
      functions(
          """
      package main
      func word(n int) string { return "%s"[n/20%%42:][:1+n%%20] }
      func box(n int) *int { return &n }
      func unbox(p *int) int { if p == nil { return 0 }; return *p }
      func number(x interface{}) int { n, _ := x.(int); return n }
      func only(s []int) int { if s == nil { return 0 }; return s[cap(s)-1] * len(s) }
      func cell(n int) *int { cells[n] = n; return &cells[n] }
      """
              .formatted(LETTERS));

  private static final int CELLS = 128;

  /** An array with more elements than this has only its first and last one set. */
  private static final int LONGEST_FULL = 3;

  /** A constant, or the sum of an {@code int} variable and a constant. */
  private record Tag(@Nullable Name variable, int constant) {
    Tag plus(int more) {
      return new Tag(variable, constant + more);
    }

    Expression syntax() {
      if (variable == null) {
        return integer(constant);
      }
      return constant == 0 ? variable : binary(variable, ADD, integer(constant));
    }
  }

  private final Declarations declarations;
  private final Type type;
  private final boolean keys;
  private int tags;

  private TaggedValues(Declarations declarations, Type type, boolean keys) {
    this.declarations = declarations;
    this.type = type;
    this.keys = keys;
    if (type instanceof Named named) {
      declarations.once(named.toString(), name -> declareType(name, named.underlying()));
    }
  }

  static TaggedValues elements(Draft draft, List<Type> choices) {
    return new TaggedValues(draft.declarations, draft.dice.pick(choices), false);
  }

  /** Map keys that differ for all tags up to {@code last}, and that are shown without a call. */
  static TaggedValues keys(Draft draft, int last) {
    Type key = draft.dice.pick(KEYS);
    return distinctTags(key) < last
        ? keys(draft, last)
        : new TaggedValues(draft.declarations, key, true);
  }

  private static int distinctTags(Type key) {
    if (key.isArray() || key instanceof Named) {
      return key.parts().stream().mapToInt(TaggedValues::distinctTags).min().orElseThrow()
          - LONGEST_FULL;
    }
    if (key.isPointer() || key == Basic.INT8) {
      return CELLS - 1;
    }
    return key == Basic.UINT8 ? 255 : key.isString() ? 20 * 42 - 1 : 30_000;
  }

  Type type() {
    return type;
  }

  /** A value that the program does not have yet. */
  Expression next() {
    return constant(++tags);
  }

  /** The value of a tag below 100. */
  Expression constant(int tag) {
    return value(type, new Tag(null, tag));
  }

  /** The value of the tag that is {@code offset} more than an {@code int} variable. */
  Expression computed(Name variable, int offset) {
    return value(type, new Tag(variable, offset));
  }

  private Expression value(Type wanted, Tag tag) {
    if (wanted instanceof Basic basic) {
      return scalar(basic, tag);
    }
    if (wanted.isZeroSize()) {
      // The value is picked out of an array, so that the tag's variable is used.
      return tag.variable() == null
          ? composite(wanted)
          : index(
              composite(new ArrayType(1, wanted)), binary(paren(tag.syntax()), AND, integer(0)));
    }
    if (wanted.isPointer()) {
      if (keys) {
        declarations.global("cells", new ArrayType(CELLS, Basic.INT));
      }
      return helper(keys ? "cell" : "box", tag.syntax());
    }
    if (wanted.hasNil()) {
      return wanted.isSlice() ? composite(wanted, tag.syntax()) : tag.syntax();
    }
    List<Element> parts = new ArrayList<>();
    if (wanted instanceof ArrayType array) {
      for (long at : indexesSet(array)) {
        Expression key = array.length() > LONGEST_FULL ? integer(at) : null;
        parts.add(element(key, value(array.element(), tag.plus(parts.size()))));
      }
    } else {
      wanted.parts().forEach(part -> parts.add(element(null, value(part, tag.plus(parts.size())))));
    }
    return composite(wanted, parts);
  }

  private Expression scalar(Basic wanted, Tag tag) {
    boolean known = tag.variable() == null;
    int n = tag.constant();
    if (wanted.isString()) {
      return known
          ? Literals.quoted(LETTERS.substring(n / 20, n / 20 + 1 + n % 20))
          : helper("word", tag.syntax());
    }
    if (wanted.isBoolean()) {
      return known
          ? bool(n % 3 != 0)
          : binary(binary(tag.syntax(), REM, integer(3)), NE, integer(0));
    }
    // The step spreads a tag over all the bytes of an integer.
    long step =
        switch (wanted) {
          case INT16 -> 257;
          case INT32 -> 100_001;
          case INT64 -> 10_000_000_001L;
          default -> 1;
        };
    if (known) {
      return integer(n * step);
    }
    Expression number = wanted == Basic.INT ? tag.syntax() : convert(wanted, tag.syntax());
    return step == 1 ? number : binary(number, MUL, integer(step));
  }

  /** The arguments of a {@code println} that shows a value on one line. */
  List<Expression> shown(Expression value) {
    List<Expression> words = new ArrayList<>();
    show(type, value, words);
    return words;
  }

  private void show(Type of, Expression value, List<Expression> words) {
    if (of.isZeroSize()) {
      words.add(binary(value, EQ, composite(of)));
    } else if (of instanceof ArrayType array) {
      for (long at : indexesSet(array)) {
        show(array.element(), index(value, integer(at)), words);
      }
    } else if (of.underlying() instanceof StructType struct) {
      struct.fields().forEach(field -> show(field.type(), selector(value, field.name()), words));
    } else if (of.isPointer()) {
      words.add(keys ? star(value) : helper("unbox", value));
    } else if (of.isInterface()) {
      words.add(keys ? assertion(value, Basic.INT) : helper("number", value));
    } else if (of.isSlice()) {
      words.add(helper("only", value));
    } else {
      words.add(of.isFloat() ? convert(Basic.INT, value) : value);
    }
  }

  private static long[] indexesSet(ArrayType array) {
    long length = array.length();
    return length > LONGEST_FULL
        ? new long[] {0, length - 1}
        : LongStream.range(0, length).toArray();
  }

  private Expression helper(String function, Expression argument) {
    return call(
        declarations.once(function, unused -> Objects.requireNonNull(HELPERS.get(function))),
        argument);
  }

  private static Map<String, FunctionDeclaration> functions(String source) {
    return Program.parse("helpers.go", source).syntax().find(FunctionDeclaration.class).stream()
        .collect(Collectors.toMap(function -> function.name().text(), function -> function));
  }

  private static Type struct(String name, Type... fields) {
    return new Named(name).define(Types.structOf(fields));
  }

  private static List<Type> plainAnd(Type... more) {
    return Stream.concat(PLAIN.stream(), Stream.of(more)).toList();
  }
}
