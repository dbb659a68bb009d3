package org.goconform.properties.program;

import static org.goconform.spec.syntax.Build.declareFunction;
import static org.goconform.spec.syntax.Build.declareVar;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.name;
import static org.goconform.spec.syntax.Build.signature;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.TopLevel;
import org.goconform.spec.types.Type;

/** What a program declares outside {@code main}, and the names that it has given out. */
final class Declarations {
  private final List<TopLevel> declarations = new ArrayList<>();
  private final Set<String> shared = new HashSet<>();
  private final Map<Type, Integer> numbers = new HashMap<>();
  private int names;

  /** A name that is not in use. */
  Name fresh(String prefix) {
    return name(prefix + ++names);
  }

  /** Counts the types from 0, for the names of what a program needs once for each type. */
  int number(Type type) {
    return numbers.computeIfAbsent(type, unused -> numbers.size());
  }

  void add(TopLevel declaration) {
    declarations.add(declaration);
  }

  /** The name of a declaration that all its users share. The first of them makes it. */
  Name once(String text, Function<Name, TopLevel> declaration) {
    Name name = name(text);
    if (shared.add(text)) {
      add(declaration.apply(name));
    }
    return name;
  }

  /** An {@code int} that no compiler can know. */
  Name runTime(int value) {
    return once(
        value < 0 ? "minus" + -value : "n_" + value,
        name -> declareVar(name, null, integer(value)));
  }

  /** A global with no value given. */
  Name global(String text, Type type) {
    return once(text, name -> declareVar(name, type));
  }

  SourceFile file(Block main) {
    List<TopLevel> all = new ArrayList<>(declarations);
    all.add(declareFunction(false, name("main"), signature(List.of()), main));
    return new SourceFile(Site.NONE, all);
  }
}
