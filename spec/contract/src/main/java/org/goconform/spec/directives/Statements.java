package org.goconform.spec.directives;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.constants.Constant;
import org.goconform.spec.print.Printer;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Directive;
import org.goconform.spec.syntax.Directive.Buckets;
import org.goconform.spec.syntax.Directive.Collect;
import org.goconform.spec.syntax.Directive.Measure;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.FunctionLiteral;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.Statement.Fallthrough;
import org.goconform.spec.syntax.Statement.For;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.WordSize;

/** Writes the Go for a directive, on one line and with no name that the program could hide. */
final class Statements implements Directive.DirectiveVisitor<String> {
  /** What the lines call, without bodies to speak of, for the checker. */
  static final String STUBS =
      """

      func goconformCollect() {}
      func goconformDump(interface{}) {}
      func goconformSize(uintptr) uint64 { return 0 }
      func goconformAddress(goconformUnsafe.Pointer) uint64 { return 0 }
      func goconformHash(interface{}, goconformUnsafe.Pointer) uint64 { return 0 }
      func goconformFigure(string, interface{}) uint64 { return 0 }
      func goconformAllocations() uint64 { return 0 }
      func goconformAllocated() uint64 { return 0 }
      func goconformScrub(int) {}
      func goconformLive() uint64 { return 0 }
      func goconformConcat(string, string) uint64 { return 0 }
      """;

  /** What the lines name besides. */
  static final Set<String> NAMES = Set.of("goconformCopy", "goconformMap", Support.UNSAFE);

  private static final String COPY = Support.UNSAFE + ".Pointer(&goconformCopy)";

  private final Program program;
  private final WordSize word;

  Statements(Program program, WordSize word) {
    this.program = program;
    this.word = word;
  }

  /** The directives that can run, in order. */
  static List<Directive> reachable(SourceFile file) {
    Set<Node> dead = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Directive> found = new ArrayList<>();
    file.visit(
        node -> {
          if (node instanceof FunctionDeclaration named && !named.signature().results().isEmpty()) {
            addLast(named.body(), dead);
          } else if (node instanceof FunctionLiteral literal
              && !literal.signature().results().isEmpty()) {
            addLast(literal.body(), dead);
          } else if (node instanceof Block block
              && block.statements().stream().anyMatch(Fallthrough.class::isInstance)) {
            addLast(block, dead);
          } else if (node instanceof Directive directive && !dead.contains(directive)) {
            found.add(directive);
          }
        });
    return found;
  }

  /** A terminating statement has to come last, which a comment after it does not change. */
  private static void addLast(Node terminating, Set<Node> dead) {
    if (terminating instanceof Block block) {
      int last = block.statements().size() - 1;
      for (; last >= 0 && block.statements().get(last) instanceof Directive; last--) {
        dead.add(block.statements().get(last));
      }
      if (last >= 0) {
        addLast(block.statements().get(last), dead);
      }
    } else if (!(terminating instanceof For || terminating instanceof Expression)) {
      terminating.parts().forEach(part -> addLast(part, dead));
    }
  }

  @Override
  public String collect(Collect node) {
    return "goconformCollect()";
  }

  @Override
  public String buckets(Buckets node) {
    return "goconformDump(" + text(node.map()) + ")";
  }

  @Override
  public String measure(Measure node) {
    List<Expression> arguments = node.arguments();
    String first = arguments.isEmpty() ? "" : text(arguments.get(0));
    // Package unsafe does not evaluate its operands, and a directive does.
    String evaluated =
        arguments.isEmpty() || arguments.get(0) instanceof Name ? "" : "_ = " + first;
    return switch (node.what()) {
      case SIZE -> store(node, evaluated, "goconformSize(" + unsafe("Sizeof", first) + ")");
      case ALIGN -> store(node, evaluated, "goconformSize(" + unsafe("Alignof", first) + ")");
      case OFFSET ->
          // yaegi does not take Offsetof as an argument.
          store(
              node,
              (evaluated.isEmpty() ? "" : evaluated + "; ")
                  + "goconformCopy := "
                  + unsafe("Offsetof", field(arguments)),
              "goconformSize(goconformCopy)");
      case ADDRESS -> store(node, "goconformCopy := " + first, "goconformAddress(" + COPY + ")");
      case HASH ->
          store(
              node,
              "goconformMap := " + first + "; " + key(arguments.get(0), arguments.get(1)),
              "goconformHash(goconformMap, " + COPY + ")");
      case SEED, BUCKETS, OLDBUCKETS, OVERFLOWS, GROUPS, TABLES, TOMBSTONES ->
          store(
              node,
              "",
              "goconformFigure(\""
                  + node.what().name().toLowerCase(Locale.ROOT)
                  + "\", "
                  + first
                  + ")");
      case ALLOCATIONS -> store(node, "", "goconformAllocations()");
      case ALLOCATED -> store(node, "", "goconformAllocated()");
      case LIVE -> store(node, "goconformScrub(0)", "goconformLive()");
      case CONCAT ->
          store(node, "", "goconformConcat(" + first + ", " + text(arguments.get(1)) + ")");
      case INSTRUCTIONS -> throw new CannotRun("no Go counts machine instructions");
    };
  }

  private String store(Measure node, String before, String value) {
    Symbol.Var target = (Symbol.Var) Objects.requireNonNull(types().symbol(node.target()));
    String assignment = target + " = " + text(Build.type(target.type())) + "(" + value + ")";
    return before.isEmpty() ? assignment : "{ " + before + "; " + assignment + " }";
  }

  private String key(Expression map, Expression key) {
    Type wanted = ((MapType) typeOf(map).underlying()).key();
    return key instanceof Name name
            && types().symbol(name) instanceof Symbol.Var
            && typeOf(key).equals(wanted)
        ? "goconformCopy := " + text(key)
        : "var goconformCopy " + text(Build.type(wanted)) + " = " + text(key);
  }

  private String field(List<Expression> arguments) {
    StructType struct = (StructType) typeOf(arguments.get(0)).underlying();
    if (!(types().constant(arguments.get(1)) instanceof Constant.Numeric number)) {
      throw new CannotRun("Go needs a constant for the number of a field");
    }
    String name = struct.fields().get(number.integer().intValueExact()).name();
    return text(Build.selector(arguments.get(0), name));
  }

  private static String unsafe(String function, String operand) {
    return Support.UNSAFE + "." + function + "(" + operand + ")";
  }

  private Type typeOf(Expression value) {
    return Objects.requireNonNull(types().type(value));
  }

  private TypeInfo types() {
    return program.types(word);
  }

  /** The printer keeps a directive's operand on one line. */
  private static String text(Expression expression) {
    String directive = Printer.print(new Buckets(Site.NONE, expression));
    return directive.substring(directive.indexOf(' ') + 1).strip();
  }
}
