package org.goconform.spec;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.Supplier;
import org.goconform.spec.check.Checker;
import org.goconform.spec.ir.CheckedProgram;
import org.goconform.spec.lower.Linker;
import org.goconform.spec.parse.Parser;
import org.goconform.spec.print.Printer;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.types.WordSize;

/** A Go source file in the subset. It is immutable and may be shared between threads. */
public final class Program {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final String name;
  private final String source;
  private final SourceFile syntax;
  private int codeHash;
  private final Map<WordSize, TypeInfo> types = new EnumMap<>(WordSize.class);
  private final Map<WordSize, CheckedProgram> checked = new EnumMap<>(WordSize.class);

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
  public static Program of(String name, SourceFile file) {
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
  public SourceFile syntax() {
    return syntax;
  }

  /** Checks the types for one word size, once; a {@link CannotRun} tells what is wrong. */
  public synchronized TypeInfo types(WordSize word) {
    TypeInfo info = types.get(word);
    if (info == null) {
      info = refusing(() -> Checker.check(name, syntax, word));
      types.put(word, info);
      if (info.holdsForEveryWordSize()) {
        types.put(other(word), info);
      }
    }
    return info;
  }

  /** Whether it is valid Go at this word size. */
  public boolean fits(WordSize word) {
    try {
      types(word);
      return true;
    } catch (CannotRun invalid) {
      return false;
    }
  }

  /** The IR for one word size, made once; a {@link CannotRun} tells what is wrong. */
  public synchronized CheckedProgram checked(WordSize word) {
    CheckedProgram program = checked.get(word);
    if (program == null) {
      TypeInfo info = types(word);
      CheckedProgram twin = info.holdsForEveryWordSize() ? checked.get(other(word)) : null;
      program =
          twin == null
              ? refusing(() -> Linker.lower(name, syntax, info, word))
              : new CheckedProgram(twin.globals(), twin.start(), twin.features(), twin.demands());
      checked.put(word, program);
    }
    return program;
  }

  private static WordSize other(WordSize word) {
    return word == WordSize.BITS_32 ? WordSize.BITS_64 : WordSize.BITS_32;
  }

  private static <T> T refusing(Supplier<T> step) {
    try {
      return step.get();
    } catch (SourceError e) {
      throw new CannotRun(String.valueOf(e.getMessage()), e);
    }
  }

  /**
   * A hash of the text less its white space and comment lines, which a saved reproducer shares with
   * the program that it was made from.
   */
  public int codeHash() {
    int hash = codeHash;
    if (hash != 0) {
      return hash;
    }
    boolean lineStart = true;
    for (int at = 0; at < source.length(); at++) {
      char c = source.charAt(at);
      if (lineStart && c == '/' && source.startsWith("//", at)) {
        int end = source.indexOf('\n', at);
        at = end < 0 ? source.length() : end;
      } else if (c > ' ' && c < Byte.MAX_VALUE) {
        hash = 31 * hash + c;
        lineStart = false;
      } else {
        lineStart |= c == '\n';
      }
    }
    codeHash = hash;
    return hash;
  }
}
