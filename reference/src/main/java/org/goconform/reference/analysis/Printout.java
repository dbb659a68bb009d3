package org.goconform.reference.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.types.Type;

/**
 * A statement that calls {@code fmt.Print}, {@code Println} or {@code Printf}, taken apart: it
 * prints its operands one by one, with a fixed text around each.
 *
 * @param operands as they are before their conversion to {@code any}
 * @param verbs the format of each
 * @param texts what comes before each, and then what ends the line
 */
public record Printout(
    Function printer, List<Expr> operands, List<String> verbs, List<String> texts) {
  private static final Pattern VERB =
      Pattern.compile("%[-+# 0]*\\d{0,4}(?:\\.\\d{0,4})?[a-zA-Z]|%%?");
  private static final Pattern DECIMAL = Pattern.compile("%[-0]?\\d*[dv]");

  public static Optional<Printout> of(Stmt s) {
    if (!(s instanceof Stmt.Call statement
        && statement.call().function() instanceof Expr.Func func
        && func.function().name().startsWith("fmt.Print"))) {
      return Optional.empty();
    }
    List<Expr> arguments = statement.call().arguments();
    Expr list = arguments.get(arguments.size() - 1);
    List<Expr> operands = Contracts.formatted(statement.call());
    if (operands == null || (list instanceof Expr.Composite && !isInOrder(list))) {
      return Optional.empty();
    }
    if (arguments.size() == 1) {
      return spaced(func.function(), operands);
    }
    return arguments.get(0) instanceof Expr.Text format
        ? formatted(func.function(), operands, format.bytes())
        : Optional.empty();
  }

  private static boolean isInOrder(Expr list) {
    return list instanceof Expr.Composite literal
        && IntStream.range(0, literal.elements().size())
            .allMatch(i -> literal.elements().get(i).position() == i);
  }

  private static Optional<Printout> spaced(Function printer, List<Expr> operands) {
    boolean line = printer.name().equals("fmt.Println");
    if (!line && operands.size() > 1 && operands.stream().anyMatch(e -> e.type().isInterface())) {
      return Optional.empty();
    }
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < operands.size(); i++) {
      boolean apart =
          i > 0
              && (line
                  || !(Exprs.isString(operands.get(i - 1)) || Exprs.isString(operands.get(i))));
      texts.add(apart ? " " : "");
    }
    texts.add(line ? "\n" : "");
    return Optional.of(
        new Printout(printer, operands, Collections.nCopies(operands.size(), "%v"), texts));
  }

  private static Optional<Printout> formatted(
      Function printer, List<Expr> operands, String format) {
    List<String> verbs = new ArrayList<>();
    List<String> texts = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    int at = 0;
    for (Matcher verb = VERB.matcher(format); verb.find(); at = verb.end()) {
      text.append(format, at, verb.start());
      if (verb.group().equals("%")) {
        return Optional.empty();
      } else if (verb.group().equals("%%")) {
        text.append('%');
      } else {
        verbs.add(verb.group());
        texts.add(text.toString());
        text.setLength(0);
      }
    }
    texts.add(text.append(format, at, format.length()).toString());
    return verbs.size() == operands.size()
        ? Optional.of(new Printout(printer, operands, verbs, texts))
        : Optional.empty();
  }

  /** Whether its function ends whatever it is given with a newline. */
  public boolean addsNewline() {
    return printer.name().equals("fmt.Println");
  }

  public boolean endsLine() {
    return texts.get(operands.size()).endsWith("\n");
  }

  /** Whether printing its operands runs no code of the program's. */
  public boolean isInert() {
    return operands.stream().allMatch(e -> Contracts.isInert(e.type()));
  }

  /** Whether an operand is printed as {@code print} has it. */
  public boolean isPlain(int i) {
    Type type = operands.get(i).type();
    String own = type.isInteger() ? "%d" : type.isString() ? "%s" : type.isBoolean() ? "%t" : "";
    return !own.isEmpty()
        && Contracts.isInert(type)
        && (verbs.get(i).equals("%v") || verbs.get(i).equals(own));
  }

  public boolean isDecimal(int i) {
    return DECIMAL.matcher(verbs.get(i)).matches();
  }

  public boolean mayBreakLine(int i) {
    return "csU".indexOf(verbs.get(i).charAt(verbs.get(i).length() - 1)) >= 0
        || Contracts.holds(operands.get(i).type(), type -> type.isString() || type.isInterface());
  }

  /** Whether Go fixes all of its text, which then has neither an address nor a float in it. */
  boolean isExact() {
    return isInert()
        && verbs.stream().noneMatch(verb -> verb.endsWith("p"))
        && operands.stream().noneMatch(e -> Contracts.holds(e.type(), Printout::isLoose));
  }

  private static boolean isLoose(Type type) {
    return type.isFloat()
        || type.isComplex()
        || (type.hasNil() && !type.isSlice() && !type.isMap());
  }
}
