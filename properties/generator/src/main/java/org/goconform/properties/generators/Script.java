package org.goconform.properties.generators;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.goconform.properties.kit.Go;

/**
 * A program in the making, as a {@code @ForAll} parameter. It varies what should not matter, since
 * compilers treat these differently: local and global variables, values that escape early, late or
 * never, and constant and run-time operands. Templates are those of {@link Go}.
 */
public final class Script {
  private final Go go = Go.main();
  private final Set<String> declared = new HashSet<>();
  private final List<String> lastStatements = new ArrayList<>();
  private final Dice dice;
  private int names;
  private int tags;

  public Script(Dice dice) {
    this.dice = dice;
  }

  Dice dice() {
    return dice;
  }

  /** Adds statements to the end of {@code main}. */
  public Script then(String template, Object... arguments) {
    go.then(template, arguments);
    return this;
  }

  /** Adds a declaration before {@code main}, unless the same one is there. */
  public Script declare(String template, Object... arguments) {
    String declaration = Go.text(template, arguments);
    if (declared.add(declaration)) {
      go.declare(declaration);
    }
    return this;
  }

  /** Declares a function or method, which a compiler may inline or may not. */
  public Script function(String template, Object... arguments) {
    return declare((dice.flip() ? "//go:noinline\n" : "") + template, arguments);
  }

  /** Imports a package, which the program has to use. */
  public Script imports(String path) {
    go.imports(path);
    return this;
  }

  /** Declares what a type's values need. */
  public GoType use(GoType type) {
    type.declarations().forEach(this::declare);
    return type;
  }

  /** Declares what a row's type needs, and keeps its tags from being given out again. */
  public Row use(Row row) {
    use(row.type());
    for (int tag : row.tags()) {
      tags = Math.max(tags, tag);
    }
    return row;
  }

  /** One of several spellings that the rule treats alike. */
  public String oneOf(String... spellings) {
    return dice.pick(spellings);
  }

  /** Whether to leave out something that has its default value. */
  public boolean omitsDefault() {
    return dice.flip();
  }

  /** One of the types, ready for use. */
  public GoType type(List<GoType> choices) {
    return use(dice.pick(choices));
  }

  /** Any element type, ready for use. */
  public GoType element() {
    return type(GoTypes.ELEMENTS);
  }

  /** A tag that no value has which the program has declared or used so far. */
  public int tag() {
    return ++tags;
  }

  /** That many new values. */
  public Row row(GoType type, int size) {
    return new Row(use(type), dice.several(size, this::tag));
  }

  /** At least that many new values of any element type. */
  public Row row(int atLeast) {
    return row(element(), dice.length(atLeast));
  }

  /** A name that is not in use. */
  public String name(String prefix) {
    return prefix + ++names;
  }

  /** Declares a variable, local or global, from an expression of exactly the given type. */
  public Script let(String name, Object type, String template, Object... arguments) {
    String value = Go.text(template, arguments);
    return switch (dice.below(8)) {
      case 0, 1 -> declare("var $1 $2", name, type).then("$1 = $2", name, value);
      case 2 -> then("var $1 $2 = $3", name, type, value);
      case 3 -> {
        String keep = name("keep");
        lastStatements.add(keep + " = " + name);
        yield declare("var $1 $2", keep, type).then("$1 := $2", name, value);
      }
      default -> then("$1 := $2", name, value);
    };
  }

  /** Declares a variable, local or global, that holds the value of a tag. */
  public Script let(String name, GoType type, int tag) {
    return let(name, use(type), type.typed(tag));
  }

  /** Declares a variable, local or global, with no value given. */
  public Script zero(String name, Object type) {
    return dice.oneIn(3) ? declare("var $1 $2", name, type) : then("var $1 $2", name, type);
  }

  /**
   * Declares a variable and runs statements that fill it in, in {@code main} or in a function that
   * returns it. Neither may mention a local variable.
   */
  public Script build(String name, Object type, String value, String statements) {
    if (dice.oneIn(5)) {
      String function = name("build");
      declare(
          "//go:noinline\nfunc $1() $2 {\n$3 := $4\n$5\nreturn $3\n}",
          function,
          type,
          name,
          value,
          statements);
      return let(name, type, "$1()", function);
    }
    return let(name, type, value).then(statements);
  }

  /** An expression for an index or size: a variable, or a constant unless it is negative. */
  public String operand(int value) {
    return value >= 0 && dice.flip() ? Integer.toString(value) : variable("int", value);
  }

  /** A new variable, local or global, that holds a constant. */
  public String variable(Object type, Object value) {
    String name = name("n");
    if (dice.flip()) {
      declare("var $1 $2 = $3", name, type, value);
    } else {
      then("var $1 $2 = $3", name, type, value);
    }
    return name;
  }

  /** Prints one value on one line. */
  public Script print(GoType type, String template, Object... arguments) {
    return then(type.printing(Go.text(template, arguments)));
  }

  /** Prints a line for each element of a slice or array. */
  public Script printAll(GoType type, String template, Object... arguments) {
    String all = Go.text(template, arguments);
    return dice.oneIn(4)
        ? then("for i := 0; i < len($1); i++ {\nprintln($2)\n}", all, type.show(all + "[i]"))
        : then("for _, v := range $1 {\nprintln($2)\n}", all, type.show("v"));
  }

  /** Runs statements and prints whether they panicked. The rule needs {@code recover}. */
  public Script printPanics(String template, Object... arguments) {
    declare(
        "func panics(f func()) (p bool) {\ndefer func() { p = recover() != nil }()\nf()\nreturn\n}");
    return then("println(panics(func() {\n$1\n}))", Go.text(template, arguments));
  }

  /** Ends the program and gives its text. */
  public String source() {
    lastStatements.forEach(go::then);
    lastStatements.clear();
    return go.toString();
  }
}
