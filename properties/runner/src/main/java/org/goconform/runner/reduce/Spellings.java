package org.goconform.runner.reduce;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.SourceFile;

/** Gives out names that nothing else has, where a declaration comes into another scope. */
final class Spellings {
  private final Set<String> taken = new HashSet<>();

  Spellings(List<Name> names) {
    names.forEach(name -> taken.add(name.text()));
  }

  /** The stem if it is free, or else the stem with a number. */
  String like(String stem) {
    return taken.add(stem) ? stem : numbered(stem);
  }

  String numbered(String stem) {
    int number = 1;
    while (!taken.add(stem + number)) {
      number++;
    }
    return stem + number;
  }

  static boolean isNumbered(Name name) {
    return Character.isDigit(name.text().charAt(name.text().length() - 1));
  }

  /** The file with other names for some symbols, which its types still know. */
  static SourceFile respelt(SourceFile file, Map<Symbol, String> texts, TypeInfo types) {
    return texts.isEmpty()
        ? file
        : file.rewrite(
            node ->
                node instanceof Name name
                    ? new Name(name.site(), texts.getOrDefault(types.symbol(name), name.text()))
                    : node);
  }
}
