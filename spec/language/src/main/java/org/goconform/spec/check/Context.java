package org.goconform.spec.check;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.goconform.spec.print.Printer;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.SourceLimits;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;
import org.goconform.spec.types.WordSize;
import org.jspecify.annotations.Nullable;

/** Where in the program the checker is, and what it has learnt about the whole. */
final class Context {
  static final int NO_IOTA = -1;

  /** Constants, types and dependencies can multiply, so work on them is counted. */
  private static final long MOST_WORK = 50_000_000;

  private static final int LONGEST_QUOTED = 100;

  /** Below this, no size comes near a limit on either word size. */
  private static final long MODEST_BYTES = 1 << 26;

  final WordSize word;
  final Findings found;
  final String packageName;
  final boolean inLibrary;
  Scope scope = new Scope();

  /** Those of the generic function or method that the checker is in. */
  List<TypeParameter> typeParameters = List.of();

  @Nullable Frame frame;
  @Nullable Global declaration;
  int iota = NO_IOTA;

  /** A compiler sees a directive as a comment, so what it mentions is not thereby used. */
  boolean inDirective;

  /**
   * Counts receives and calls that are not constant: the length of an array is constant only
   * without any.
   */
  int calls;

  private final String file;
  private final Deque<Runnable> postponed = new ArrayDeque<>(0);

  private int depth;
  private long work;

  Context(String file, WordSize word, SourceFile syntax, boolean inLibrary) {
    found = new Findings(syntax);
    packageName = syntax.packageName();
    this.inLibrary = inLibrary;
    this.file = file;
    this.word = word;
  }

  /** Runs {@code step} as part of a package-level declaration, wherever the checker was. */
  void within(Global other, Runnable step) {
    Scope outerScope = scope;
    List<TypeParameter> outerParameters = typeParameters;
    Frame outerFrame = frame;
    Global outerDeclaration = declaration;
    int outerIota = iota;
    int outerCalls = calls;
    boolean outerDirective = inDirective;
    scope = new Scope();
    typeParameters = List.of();
    frame = null;
    declaration = other;
    iota = other.iota;
    inDirective = false;
    // Such a step takes several times the stack of a level of syntax.
    depth += 3;
    step.run();
    depth -= 3;
    scope = outerScope;
    typeParameters = outerParameters;
    frame = outerFrame;
    declaration = outerDeclaration;
    iota = outerIota;
    calls = outerCalls;
    inDirective = outerDirective;
  }

  /** Puts off a check that needs types which may still be in the making. */
  void later(Runnable check) {
    postponed.add(check);
  }

  /** Runs the checks that were put off. No declaration may be under way. */
  void catchUp() {
    while (!postponed.isEmpty()) {
      postponed.remove().run();
    }
  }

  /** The name of a field or a method, as types have it. */
  String memberName(Name name) {
    return !inLibrary || name.isBlank() || Names.isExported(name.text())
        ? name.text()
        : packageName + "." + name.text();
  }

  /** Whether another package declares the type. */
  boolean isForeign(Named type) {
    return !type.packageName().isEmpty() && !type.packageName().equals(packageName);
  }

  Frame frame() {
    return Objects.requireNonNull(frame);
  }

  void declare(Symbol.Declared symbol) {
    Name name = symbol.name();
    if (!name.isBlank() && !scope.add(name.text(), found.means(name, symbol))) {
      throw error(name, "%s redeclared in this block", name);
    }
  }

  /** Declares a local variable that has to be used. */
  void declareLocal(Name name, Type type) {
    if (!name.isBlank()) {
      declare(new Symbol.Var(name, false, type));
      frame().locals.add(name);
    }
  }

  /** Notes a size in bytes that is about to be held against a limit. */
  double measured(double bytes) {
    found.dependsOnWordSize |= bytes > MODEST_BYTES;
    return bytes;
  }

  /** Notes that the source uses a feature that some implementations lack. */
  void uses(Feature feature) {
    if (!inDirective) {
      found.features.add(feature);
    }
  }

  void descend(Node node) {
    if (++depth > SourceLimits.DEPTH) {
      throw error(node, SourceLimits.TOO_DEEP + ", counting declarations that it depends on");
    }
  }

  void ascend() {
    depth--;
  }

  void spend(Node node, long steps) {
    work += steps;
    if (work > MOST_WORK) {
      throw error(node, "the constants, types or globals of the program are too large to check");
    }
  }

  /** Counts the work of checking a piece of syntax once more, which nesting would multiply. */
  void repeat(Node syntax) {
    syntax.visit(part -> spend(syntax, 16));
  }

  /** An error at a node. Expressions among the arguments of the format are shown as source. */
  SourceError error(Node at, String format, Object... arguments) {
    Object[] shown = arguments.clone();
    for (int i = 0; i < shown.length; i++) {
      if (shown[i] instanceof Expression node) {
        shown[i] = quote(node);
      } else if (shown[i] instanceof Type type) {
        shown[i] = abridge(type.toString());
      }
    }
    return new SourceError(
        file, at.line(), at.site().column(), String.format(Locale.ROOT, format, shown));
  }

  /** The refusal of what may well be valid Go. */
  SourceError outside(Node at, String construct, Object... arguments) {
    return error(at, SourceError.outside(construct), arguments);
  }

  static String quote(Expression node) {
    return abridge(Printer.print(node));
  }

  static String abridge(String text) {
    int end = Math.min(LONGEST_QUOTED, (text + "\n").indexOf('\n'));
    return end < text.length() ? text.substring(0, end) + "..." : text;
  }
}
