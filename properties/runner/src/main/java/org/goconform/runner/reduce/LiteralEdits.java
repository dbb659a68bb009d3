package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Literal;
import org.goconform.spec.syntax.SourceFile;

/** Edits that lower numbers and shorten strings. */
final class LiteralEdits {
  /** One character of an interpreted string literal. */
  private static final Pattern CHARACTER =
      Pattern.compile("\\\\(x..|u.{4}|U.{8}|[0-7]{3}|.)|[^\\\\]");

  private LiteralEdits() {}

  /** Lowers equal literals together, as lengths and keys must be, and then each alone. */
  static List<Edit> of(SourceFile file, TypeInfo types) {
    Map<Literal, List<Literal>> equal = new LinkedHashMap<>();
    for (Literal literal : file.find(Literal.class)) {
      equal.computeIfAbsent(literal, first -> new ArrayList<>()).add(literal);
    }
    List<Edit> together = new ArrayList<>();
    List<Edit> alone = new ArrayList<>();
    equal.forEach(
        (literal, all) -> {
          List<Expression> lower = lower(literal, types);
          lower.forEach(other -> together.add(new Edit().replaceAll(all, other)));
          if (all.size() > 1 && !lower.isEmpty()) {
            all.forEach(each -> alone.add(Edit.replacing(each, lower.get(0))));
          }
        });
    together.addAll(alone);
    return together;
  }

  private static List<Expression> lower(Literal literal, TypeInfo types) {
    return switch (literal.kind()) {
      case INT -> below(Trees.value(literal, types));
      case FLOAT, IMAGINARY, RUNE -> List.of(Build.integer(1));
      case STRING -> literal.text().startsWith("\"") ? cuts(literal.text()) : List.of();
    };
  }

  private static List<Expression> below(long value) {
    return LongStream.of(0, 1, 2, value / 16, value / 2, value - (value + 3) / 4)
        .filter(other -> other >= 0 && other < value)
        .distinct()
        .mapToObj(Build::integer)
        .toList();
  }

  private static List<Expression> cuts(String quoted) {
    String inner = quoted.substring(1, quoted.length() - 1);
    List<String> all = CHARACTER.matcher(inner).results().map(match -> match.group()).toList();
    int n = all.size();
    return Stream.of(
            List.of(0, 0),
            List.of(0, 1),
            List.of(0, n / 2),
            List.of(n / 2, n),
            List.of(1, n),
            List.of(0, n - 1))
        .filter(cut -> n > 0 && cut.get(1) - cut.get(0) < n)
        .map(cut -> '"' + String.join("", all.subList(cut.get(0), cut.get(1))) + '"')
        .distinct()
        .<Expression>map(text -> Build.literal(Literal.Kind.STRING, text))
        .toList();
  }
}
