package org.goconform.spec;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import org.goconform.spec.check.Checker;
import org.goconform.spec.ir.CheckedProgram;
import org.goconform.spec.parse.Parser;
import org.goconform.spec.print.Printer;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.types.WordSize;

/** A Go source file in the subset. It is immutable and may be shared between threads. */
public final class Program {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final String name;
  private final String source;
  private final Node syntax;
  private final AtomicReferenceArray<CheckedProgram> checked = new AtomicReferenceArray<>(2);

  private Program(String name, String source) {
    this.name = name;
    this.source = source;
    syntax = refusing(() -> Parser.parse(name, source));
  }

  /** Parses {@code source}; a {@link CannotRun} names {@code file:line:column} and the cause. */
  public static Program parse(String name, String source) {
    String text = source.startsWith(BYTE_ORDER_MARK) ? source.substring(1) : source;
    return new Program(name, text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n"));
  }

  /** The program that {@code file} spells, with its text laid out as gofmt would. */
  public static Program of(String name, Node file) {
    return parse(name, Printer.print(file));
  }

  public String name() {
    return name;
  }

  /** The text, which the line numbers of statements refer to. */
  public String source() {
    return source;
  }

  /** The syntax tree of the whole file. */
  public Node syntax() {
    return syntax;
  }

  /** Checks the types for one word size, once; a {@link CannotRun} tells what is wrong. */
  public CheckedProgram checked(WordSize word) {
    int slot = word == WordSize.BITS_32 ? 0 : 1;
    if (checked.get(slot) == null) {
      checked.compareAndSet(slot, null, refusing(() -> Checker.check(name, syntax, word)));
    }
    return checked.get(slot);
  }

  private static <T> T refusing(Supplier<T> step) {
    try {
      return step.get();
    } catch (SourceError e) {
      throw new CannotRun(String.valueOf(e.getMessage()), e);
    }
  }
}
