package org.goconform.properties.general;

import static org.goconform.spec.syntax.Build.evaluate;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.name;
import static org.goconform.spec.syntax.Build.type;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.goconform.spec.parse.Parser;
import org.goconform.spec.syntax.Declaration;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Parts;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.TopLevel;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Makes syntax from Go text with holes, named {@code _1} to {@code _9}. A hole takes a node, a
 * type, a number or a name. In a list it also takes a list, and as a statement the body of a block.
 * A hole with no argument stays, which makes a pattern.
 */
public final class Quote implements Parts {
  private static final Map<String, List<TopLevel>> PARSED = new ConcurrentHashMap<>();

  private final Object[] arguments;

  private Quote(Object... arguments) {
    this.arguments = arguments;
  }

  public static Expression go(String expression, Object... arguments) {
    return ((Declaration.Var) declaration("var _ = " + expression, arguments)).values().get(0);
  }

  public static Block statements(String statements, Object... arguments) {
    return ((FunctionDeclaration) declaration("func _() {" + statements + "\n}", arguments)).body();
  }

  static TopLevel declaration(String text, Object... arguments) {
    return declarations(text, arguments).get(0);
  }

  static List<TopLevel> declarations(String text, Object... arguments) {
    List<TopLevel> template =
        PARSED.computeIfAbsent(
            text, absent -> Parser.parse("quote", "package main\n" + text).declarations());
    return new Quote(arguments).all(template, TopLevel.class);
  }

  @Override
  public <N extends Node> N one(N part, Class<N> role) {
    Object argument = argument(part);
    return role.cast(argument == null ? part.withParts(this) : node(argument));
  }

  @Override
  public <N extends Node> List<N> all(List<N> parts, Class<N> role) {
    List<N> filled = new ArrayList<>(parts.size());
    for (N part : parts) {
      Object argument = argument(part);
      if (argument instanceof Block block) {
        argument = block.statements();
      }
      if (argument instanceof List<?> several) {
        several.forEach(each -> filled.add(role.cast(node(each))));
      } else if (part instanceof Statement && argument instanceof Expression expression) {
        filled.add(role.cast(evaluate(expression)));
      } else {
        filled.add(one(part, role));
      }
    }
    return filled;
  }

  /** The number of the hole that an expression or a statement is, or 0. */
  public static int hole(Node part) {
    Node inner = part instanceof Statement.Evaluation statement ? statement.expression() : part;
    return inner instanceof Name hole && hole.text().length() == 2 && hole.text().charAt(0) == '_'
        ? hole.text().charAt(1) - '0'
        : 0;
  }

  private @Nullable Object argument(Node part) {
    int hole = hole(part);
    return hole > 0 && hole <= arguments.length ? arguments[hole - 1] : null;
  }

  private static Node node(Object argument) {
    if (argument instanceof Type type) {
      return type(type);
    }
    if (argument instanceof Number number) {
      return integer(number.longValue());
    }
    return argument instanceof String text ? name(text) : (Node) argument;
  }
}
