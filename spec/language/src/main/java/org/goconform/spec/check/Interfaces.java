package org.goconform.spec.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Binary;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Unary;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.TypeLiteral;
import org.goconform.spec.syntax.UnaryOp;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Method;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.Structure;
import org.goconform.spec.types.Term;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;
import org.jspecify.annotations.Nullable;

/** Interface types and constraints, which it writes out as methods and one union of types. */
final class Interfaces {
  /** The limit of gc. */
  private static final int MOST_TERMS = 100;

  private final Checker checker;
  private final Context context;

  /** How many signatures of interface methods the checker is in. */
  int methodDepth;

  Interfaces(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  InterfaceType literal(TypeLiteral.Interface node) {
    Map<String, Method> methods = new HashMap<>();
    for (Field element : node.elements()) {
      for (Name name : element.names()) {
        Method method = method(name, element.type());
        if (methods.put(method.name(), method) != null) {
          throw context.error(name, "duplicate method %s", name);
        }
      }
    }
    List<Term> terms = null;
    boolean comparable = false;
    for (Field element : node.elements()) {
      if (element.names().isEmpty()) {
        InterfaceType embedded = element(element.type());
        embedded.methods().forEach(method -> embed(element, method, methods));
        terms = intersection(element, terms, embedded.terms());
        comparable |= embedded.comparableOnly();
      }
    }
    return InterfaceType.of(List.copyOf(methods.values()), terms, comparable);
  }

  private Method method(Name name, Expression written) {
    if (name.isBlank()) {
      throw context.error(name, "methods must have a unique non-blank name");
    }
    context.uses(Feature.METHODS);
    methodDepth++;
    FuncType signature = (FuncType) checker.types.sketch(written);
    methodDepth--;
    context.found.means(name, new Symbol.MethodName(context.memberName(name)));
    return new Method(context.memberName(name), signature, false);
  }

  private void embed(Node at, Method method, Map<String, Method> methods) {
    context.spend(at, 4);
    Method earlier = methods.put(method.name(), method);
    if (earlier != null) {
      context.uses(Feature.OVERLAPPING_INTERFACES);
      checker.types.measure(earlier.signature(), at);
      if (!earlier.equals(method)) {
        throw context.error(at, "duplicate method %s", method.name());
      }
    }
  }

  /** What follows the name of a type parameter. */
  Type constraint(Expression node) {
    Type type = isUnion(node) ? union(node) : plain(node);
    context.later(() -> checker.types.validated(type, node));
    return type;
  }

  private static boolean isUnion(Expression node) {
    return (node instanceof Binary binary && binary.operator() == BinaryOp.OR)
        || (node instanceof Unary unary && unary.operator() == UnaryOp.TILDE);
  }

  private Type plain(Expression node) {
    Type type = checker.types.sketchAny(node);
    if (type instanceof TypeParameter) {
      throw context.error(node, "cannot use the type parameter %s as a constraint or a term", type);
    }
    return type;
  }

  private InterfaceType element(Expression node) {
    if (isUnion(node)) {
      return union(node);
    }
    Type type = plain(node);
    if (type instanceof Named named
        && checker.declarations.isUnderWay(named)
        && checker.declarations.isInMethodOf(named)) {
      throw context.outside(node, "an interface that embeds %s in a method of %<s", type);
    }
    if (type.underlying() instanceof InterfaceType iface) {
      return iface;
    }
    context.uses(Feature.GENERICS);
    return InterfaceType.of(List.of(), List.of(new Term(false, type)), false);
  }

  private InterfaceType union(Expression node) {
    context.uses(Feature.GENERICS);
    Deque<Expression> operands = new ArrayDeque<>();
    Expression rest = node;
    for (; rest instanceof Binary it && it.operator() == BinaryOp.OR; rest = it.left()) {
      operands.push(it.right());
    }
    operands.push(rest);
    List<Term> written = new ArrayList<>();
    List<Term> terms = new ArrayList<>();
    boolean everything = false;
    for (Expression operand : operands) {
      Term term = term(operand);
      if (term.type().underlying() instanceof InterfaceType iface) {
        if (!iface.methods().isEmpty() || (iface.comparableOnly() && iface.terms() == null)) {
          throw context.error(
              operand, "cannot use %s in a union: it has methods or is comparable", operand);
        }
        TypeParameter bounded = new TypeParameter("_");
        bounded.constrain(iface);
        List<Term> listed = bounded.terms();
        everything |= listed == null;
        Objects.requireNonNullElse(listed, List.<Term>of())
            .forEach(it -> include(operand, it, terms));
      } else if (written.stream().anyMatch(it -> it.covers(term) || term.covers(it))) {
        throw context.error(operand, "overlapping terms: %s", operand);
      } else {
        written.add(term);
        include(operand, term, terms);
      }
      if (terms.size() > MOST_TERMS || operands.size() > MOST_TERMS) {
        throw context.error(operand, "cannot handle more than %d union terms", MOST_TERMS);
      }
    }
    return InterfaceType.of(List.of(), everything ? null : List.copyOf(terms), false);
  }

  private Term term(Expression node) {
    boolean tilde = node instanceof Unary unary && unary.operator() == UnaryOp.TILDE;
    Type type = plain(tilde ? ((Unary) node).operand() : node);
    checker.types.measure(type, node);
    if (tilde && (type instanceof Named || type instanceof InterfaceType)) {
      throw context.error(
          node, "invalid use of ~: %s is an interface or not its own underlying type", type);
    }
    return new Term(tilde, type);
  }

  private void include(Node at, Term term, List<Term> union) {
    context.spend(at, union.size());
    if (union.stream().noneMatch(it -> it.covers(term))) {
      union.removeIf(term::covers);
      union.add(term);
    }
  }

  /** Null stands for all types. */
  private @Nullable List<Term> intersection(
      Node at, @Nullable List<Term> xs, @Nullable List<Term> ys) {
    if (xs == null || ys == null) {
      return xs == null ? ys : xs;
    }
    List<Term> both = new ArrayList<>();
    for (Term x : xs) {
      context.spend(at, ys.size());
      for (Term y : ys) {
        if (x.covers(y) || y.covers(x)) {
          include(at, x.covers(y) ? y : x, both);
        } else if (mayCoincide(x, y)) {
          throw context.outside(at, "an intersection of %s and %s", x, y);
        }
      }
    }
    return List.copyOf(both);
  }

  /** Whether some type arguments could give the two a type in common. */
  private static boolean mayCoincide(Term x, Term y) {
    return overlap(
        y.tilde() ? x.type().underlying() : x.type(), x.tilde() ? y.type().underlying() : y.type());
  }

  private static boolean overlap(Type x, Type y) {
    return x instanceof TypeParameter
        || y instanceof TypeParameter
        || Structure.match(x, y, true, Interfaces::overlap);
  }
}
