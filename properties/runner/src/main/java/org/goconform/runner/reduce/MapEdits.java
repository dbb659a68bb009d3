package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.goconform.spec.symbols.Predeclared;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Element;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Composite;
import org.goconform.spec.syntax.Expression.Index;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement.Assignment;
import org.goconform.spec.syntax.Statement.Range;
import org.goconform.spec.syntax.TypeLiteral.MapOf;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Type;

/**
 * Edits that give a map {@code int} keys or elements, however the old ones were made or shown. They
 * guess which integer each stands for; a wrong guess is just a candidate that passes.
 */
record MapEdits(SourceFile file, TypeInfo types, MapType type) {
  static List<Edit> of(SourceFile file, TypeInfo types) {
    List<Edit> edits = new ArrayList<>();
    for (Type each : file.find(MapOf.class).stream().map(types::type).distinct().toList()) {
      if (each instanceof MapType type) {
        MapEdits map = new MapEdits(file, types, type);
        if (type.key() != Basic.INT) {
          edits.add(map.intKeys(true));
          edits.add(map.intKeys(false));
        }
        if (type.element() != Basic.INT) {
          edits.add(map.intElements());
        }
      }
    }
    return edits;
  }

  private boolean isMap(Expression expression) {
    return type.equals(Trees.shape(expression, types));
  }

  private boolean indexesMap(Expression expression) {
    return expression instanceof Index index && isMap(index.operand());
  }

  private Stream<Element> entries() {
    return Trees.find(file, Composite.class, this::isMap).stream()
        .flatMap(literal -> literal.elements().stream());
  }

  private List<Call> callsOf(Predeclared builtin) {
    return Trees.find(file, Call.class, call -> types.predeclared(call.function()) == builtin);
  }

  private Edit retyping(Function<MapOf, Expression> part) {
    List<MapOf> uses = Trees.find(file, MapOf.class, this::isMap);
    return new Edit().replaceAll(uses.stream().map(part).toList(), Build.type(Basic.INT));
  }

  /**
   * A key becomes the variable that it is made from, or else 0; or a number that equal keys share.
   */
  private Edit intKeys(boolean byVariable) {
    List<Expression> keys = new ArrayList<>();
    entries().forEach(entry -> keys.add(Objects.requireNonNull(entry.key())));
    Trees.find(file, Index.class, this::indexesMap).forEach(index -> keys.add(index.index()));
    for (Call call : callsOf(Predeclared.DELETE)) {
      if (isMap(call.arguments().get(0))) {
        keys.add(call.arguments().get(1));
      }
    }
    Edit edit = retyping(MapOf::key);
    Map<Object, Expression> numbers = new HashMap<>();
    for (Expression key : keys) {
      List<Name> variables =
          Trees.find(key, Name.class, name -> types.symbol(name) instanceof Symbol.Var);
      if (byVariable) {
        edit.replace(key, variables.isEmpty() ? Build.integer(0) : variables.get(0));
      } else {
        edit.replace(
            key,
            numbers.computeIfAbsent(
                Trees.meaning(key, types), fresh -> Build.integer(numbers.size())));
      }
    }
    return edit;
  }

  /** Elements are numbered from 1, and what is printed of one becomes the element itself. */
  private Edit intElements() {
    List<Expression> elements = new ArrayList<>(entries().map(Element::value).toList());
    Set<Object> holders = new HashSet<>();
    for (Range loop : Trees.find(file, Range.class, each -> isMap(each.operand()))) {
      loop.targets().stream().skip(1).forEach(target -> holders.add(Trees.meaning(target, types)));
    }
    for (Assignment assignment : file.find(Assignment.class)) {
      Expression target = assignment.targets().get(0);
      if (indexesMap(target)) {
        elements.add(assignment.values().get(0));
      } else if (indexesMap(assignment.values().get(0))) {
        holders.add(Trees.meaning(target, types));
      }
    }
    Edit edit = retyping(MapOf::element);
    for (int i = 0; i < elements.size(); i++) {
      edit.replace(elements.get(i), Build.integer(i + 1L));
    }
    for (Call print : callsOf(Predeclared.PRINTLN)) {
      for (Expression shown : print.arguments()) {
        shown.find(Expression.class).stream()
            .filter(each -> indexesMap(each) || holders.contains(Trees.meaning(each, types)))
            .findFirst()
            .ifPresent(element -> edit.replace(shown, element));
      }
    }
    return edit;
  }
}
