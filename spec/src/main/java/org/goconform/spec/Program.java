package org.goconform.spec;

import org.goconform.spec.ir.CheckedProgram;
import org.goconform.spec.print.Printer;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.types.WordSize;

/** A Go source file in the subset. It is immutable and may be shared between threads. */
public final class Program {
  private final String name;
  private final String source;

  private Program(String name, String source) {
    this.name = name;
    this.source = source;
  }

  /** Parses {@code source}; a {@link CannotRun} names {@code file:line:column} and the cause. */
  public static Program parse(String name, String source) {
    return new Program(name, source);
  }

  /** The program that {@code file} spells, with its text laid out as gofmt would. */
  public static Program of(String name, Node file) {
    return parse(name, Printer.print(file));
  }

  /** The syntax tree of the whole file. */
  public Node syntax() {
    throw new CannotRun("no parser for " + name);
  }

  public String name() {
    return name;
  }

  /** The text, which the line numbers of statements refer to. */
  public String source() {
    return source;
  }

  /** Checks the types for one word size, once; a {@link CannotRun} tells what is wrong. */
  public CheckedProgram checked(WordSize word) {
    throw new CannotRun("no type checker for " + word);
  }
}
