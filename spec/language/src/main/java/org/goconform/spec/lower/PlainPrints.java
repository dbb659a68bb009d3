package org.goconform.spec.lower;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Finds the calls of fmt that {@code print} or {@code println} can stand for. They need none of the
 * library, and a judge can read a capacity or the order of a map from what they print.
 */
final class PlainPrints {
  private PlainPrints() {}

  /** The statement for a call of a function of fmt, or null if it has to be called. */
  static @Nullable Stmt of(int line, String function, List<Expr> operands) {
    if (!operands.stream().allMatch(operand -> isPlain(operand.type()))) {
      return null;
    }
    return switch (function) {
      case "Println" -> new Stmt.Print(line, operands, true);
      case "Print" -> new Stmt.Print(line, spaced(operands), false);
      case "Printf" ->
          operands.get(0) instanceof Expr.Text format
              ? formatted(line, format.bytes(), operands.subList(1, operands.size()))
              : null;
      default -> null;
    };
  }

  private static boolean isPlain(Type type) {
    return (type.isInteger() || type.isString() || type.isBoolean())
        && !(type instanceof Named named && !named.methods().isEmpty());
  }

  private static List<Expr> spaced(List<Expr> operands) {
    List<Expr> pieces = new ArrayList<>();
    boolean afterString = true;
    for (Expr operand : operands) {
      if (!afterString && !operand.type().isString()) {
        pieces.add(text(" "));
      }
      pieces.add(operand);
      afterString = operand.type().isString();
    }
    return pieces;
  }

  private static @Nullable Stmt formatted(int line, String format, List<Expr> operands) {
    List<String> texts = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    for (int at = 0; at < format.length(); at++) {
      char c = format.charAt(at);
      if (c != '%') {
        text.append(c);
      } else if (++at == format.length()) {
        return null;
      } else if (format.charAt(at) == '%') {
        text.append('%');
      } else if (texts.size() < operands.size()
          && suits(format.charAt(at), operands.get(texts.size()).type())) {
        texts.add(text.toString());
        text.setLength(0);
      } else {
        return null;
      }
    }
    texts.add(text.toString());
    if (texts.size() != operands.size() + 1) {
      return null;
    }
    List<Expr> words = words(texts, operands);
    if (words != null) {
      return new Stmt.Print(line, words, true);
    }
    List<Expr> pieces = new ArrayList<>(List.of(text(texts.get(0))));
    for (int i = 0; i < operands.size(); i++) {
      pieces.add(operands.get(i));
      pieces.add(text(texts.get(i + 1)));
    }
    return new Stmt.Print(line, pieces, false);
  }

  private static boolean suits(char verb, Type type) {
    return verb == 'v' || verb == (type.isString() ? 's' : type.isInteger() ? 'd' : 't');
  }

  /** The operands of a {@code println}, if spaces set each operand off and a newline ends all. */
  private static @Nullable List<Expr> words(List<String> texts, List<Expr> operands) {
    List<Expr> words = new ArrayList<>();
    for (int i = 0; i < texts.size(); i++) {
      String before = i == 0 ? "" : " ";
      String after = i == operands.size() ? "\n" : " ";
      String text = texts.get(i);
      boolean onlyApart = i == 0 ? text.isEmpty() && !operands.isEmpty() : text.equals(after);
      if (!onlyApart) {
        if (!text.startsWith(before) || !text.substring(before.length()).endsWith(after)) {
          return null;
        }
        words.add(text(text.substring(before.length(), text.length() - 1)));
      }
      if (i < operands.size()) {
        words.add(operands.get(i));
      }
    }
    return words;
  }

  private static Expr text(String bytes) {
    return new Expr.Text(Basic.STRING, bytes);
  }
}
