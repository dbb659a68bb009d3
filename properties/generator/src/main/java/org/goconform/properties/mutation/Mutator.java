package org.goconform.properties.mutation;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Declaration;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Assertion;
import org.goconform.spec.syntax.Expression.Binary;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Index;
import org.goconform.spec.syntax.Expression.Instantiation;
import org.goconform.spec.syntax.Expression.Literal;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Unary;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Parts;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Assignment;
import org.goconform.spec.syntax.Statement.Branch;
import org.goconform.spec.syntax.Statement.Evaluation;
import org.goconform.spec.syntax.Statement.Range;
import org.goconform.spec.syntax.TypeLiteral;
import org.goconform.spec.syntax.UnaryOp;
import org.goconform.spec.types.ChanType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** Makes one small change to a valid program, which may or may not leave it valid. */
public final class Mutator {
  private static final List<String> TYPES =
      List.of(
          "int",
          "uint8",
          "int64",
          "float64",
          "complex64",
          "string",
          "bool",
          "any",
          "error",
          "comparable");
  private static final List<String> BUILTINS =
      List.of(
          "len", "cap", "new", "make", "min", "append", "copy", "clear", "close", "real", "panic");

  private final SourceFile file;
  private final TypeInfo info;
  private final Random random;
  private final List<Node> nodes;

  /** Each kind of node is as likely to be changed as any other, however rare it is. */
  private final List<List<Node>> byKind;

  private final List<Expression> values = new ArrayList<>();
  private final List<Expression> types = new ArrayList<>();

  public Mutator(SourceFile file, TypeInfo info, Random random) {
    this.file = file;
    this.info = info;
    this.random = random;
    nodes = file.find(Node.class);
    Map<List<Object>, List<Node>> kinds = new LinkedHashMap<>();
    for (Node node : nodes.subList(1, nodes.size())) {
      Type type = node instanceof Expression it ? info.type(it) : null;
      boolean isType = node instanceof Expression it && info.isType(it);
      kinds
          .computeIfAbsent(
              List.of(node.getClass(), isType, type == null ? "" : type.getClass()),
              key -> new ArrayList<>())
          .add(node);
      if (type != null) {
        (isType ? types : values).add((Expression) node);
      }
    }
    byKind = List.copyOf(kinds.values());
    types.add(Build.name("int"));
    values.add(Build.nil());
  }

  public SourceFile mutant() {
    SourceFile mutant;
    do {
      mutant = (SourceFile) change(file, any(any(byKind)));
    } while (mutant.contains(Mutator::hasNoSpelling));
    return mutant;
  }

  private static boolean hasNoSpelling(Node node) {
    return node instanceof TypeLiteral.Interface it
        && it.elements().stream()
            .anyMatch(
                method ->
                    !method.names().isEmpty() && !(method.type() instanceof TypeLiteral.Signature));
  }

  private Node change(Node parent, Node victim) {
    return parent.withParts(
        new Parts() {
          @Override
          public <N extends Node> N one(N part, Class<N> role) {
            Node changed = isVictim(part) ? varied(part) : change(part, victim);
            return role.isInstance(changed) ? role.cast(changed) : part;
          }

          @Override
          public <N extends Node> @Nullable N optional(@Nullable N part, Class<N> role) {
            return part == null || (isVictim(part) && chance(5)) ? null : one(part, role);
          }

          @Override
          public <N extends Node> List<N> all(List<N> parts, Class<N> role) {
            List<N> changed = new ArrayList<>(Parts.super.all(parts, role));
            for (int i = 0; i < parts.size(); i++) {
              if (isVictim(parts.get(i)) && chance(4)) {
                return rearranged(parts, i);
              }
            }
            return changed;
          }

          private boolean isVictim(Node part) {
            return part.site().id() == victim.site().id();
          }
        });
  }

  private <N> List<N> rearranged(List<N> parts, int victim) {
    List<N> changed = new ArrayList<>(parts);
    N moved = changed.remove(victim);
    boolean mayGo = !changed.isEmpty() || moved instanceof Statement;
    if (!mayGo || chance(2)) {
      changed.add(random.nextInt(changed.size() + 1), moved);
      if (chance(2)) {
        changed.add(victim, moved);
      }
    }
    return changed;
  }

  private Node varied(Node node) {
    Node turned = chance(2) ? turned(node) : node;
    if (!turned.equals(node)) {
      return turned;
    }
    if (node instanceof Expression it && info.isType(it)) {
      return type(it);
    }
    if (node instanceof Expression it && info.type(it) != null) {
      return value(it);
    }
    if (node instanceof Statement it && chance(2)) {
      return statement(it);
    }
    return any(nodes.stream().filter(node.getClass()::isInstance).toList());
  }

  /** The node with another operator or the like, if it has one. */
  private Node turned(Node node) {
    if (node instanceof Binary it) {
      return Build.binary(it.left(), any(List.of(BinaryOp.values())), it.right());
    } else if (node instanceof Unary it) {
      return chance(2) ? it.operand() : Build.unary(any(List.of(UnaryOp.values())), it.operand());
    } else if (node instanceof Index it) {
      return it.operand();
    } else if (node instanceof Instantiation it) {
      return chance(2) ? it.generic() : Build.index(it.generic(), it.arguments().get(0));
    } else if (node instanceof Call it) {
      return Build.call(it.function(), it.arguments(), !it.spread() && !it.arguments().isEmpty());
    } else if (node instanceof Assignment it) {
      return new Assignment(it.site(), it.targets(), !it.declares(), it.values());
    } else if (node instanceof Range it) {
      return new Range(it.site(), it.targets(), !it.declares(), it.operand(), it.body());
    } else if (node instanceof Branch it) {
      return it.label() == null ? Build.branch(!it.continues(), null) : Build.jump(it.label());
    } else if (node instanceof Declaration.TypeSpec it) {
      return new Declaration.TypeSpec(
          it.site(), it.name(), it.typeParameters(), !it.alias(), it.type());
    } else if (node instanceof TypeLiteral.ChanOf it) {
      return new TypeLiteral.ChanOf(
          it.site(), any(List.of(ChanType.Direction.values())), it.element());
    }
    return node;
  }

  private Expression type(Expression node) {
    return switch (random.nextInt(12)) {
      case 0, 1 -> Build.star(node);
      case 2 -> new TypeLiteral.SliceOf(Site.NONE, node);
      case 3 -> new TypeLiteral.ArrayOf(Site.NONE, Build.integer(2), node);
      case 4 -> new TypeLiteral.MapOf(Site.NONE, node, any(types));
      case 5 -> Build.binary(node, BinaryOp.OR, any(types));
      case 6, 7 -> Build.name(any(TYPES));
      default -> any(types);
    };
  }

  private Expression value(Expression node) {
    return switch (random.nextInt(16)) {
      case 0 -> Build.unary(any(List.of(UnaryOp.values())), node);
      case 1 -> Build.binary(node, any(List.of(BinaryOp.values())), chance(2) ? node : constant());
      case 2, 3 -> Build.call(any(types), node);
      case 4 -> Build.call(any(BUILTINS), node);
      case 5 -> chance(2) ? Build.index(node, constant()) : Build.slice(node, null, constant());
      case 6 -> new Assertion(Site.NONE, node, any(types));
      case 7 -> Build.paren(node);
      case 8, 9 -> constant();
      case 10, 11, 12 -> any(values.stream().filter(it -> isNear(it, node)).toList());
      default -> any(values);
    };
  }

  private boolean isNear(Expression other, Expression node) {
    Type type = other.site().id() == 0 ? null : info.type(other);
    return type != null
        && type.underlying().getClass() == requireNonNull(info.type(node)).underlying().getClass();
  }

  private Expression constant() {
    return any(
        List.of(
            Build.nil(),
            Build.bool(true),
            Build.integer(0),
            Build.integer(1),
            Build.integer(-1),
            Build.integer(300),
            Build.integer(1L << 40),
            Build.literal(Literal.Kind.FLOAT, "2.0"),
            Build.literal(Literal.Kind.FLOAT, "0.5"),
            Build.literal(Literal.Kind.RUNE, "'a'"),
            Build.literal(Literal.Kind.STRING, "\"s\"")));
  }

  private Statement statement(Statement node) {
    Name label = Build.name("again");
    Statement other = any(file.find(Statement.class));
    return switch (random.nextInt(8)) {
      case 0 -> Build.block(Build.jump(label), other, Build.labeled(label, node));
      case 1 -> Build.block(Build.labeled(label, node), Build.jump(label));
      case 2 -> node instanceof Evaluation it ? Build.go(it.expression()) : Build.block(node);
      case 3 -> node instanceof Evaluation it ? Build.deferred(it.expression()) : Build.returns();
      case 4 -> Build.block(node, Build.forRange(List.of(), any(values), Build.block()));
      case 5 -> Build.block(node, Build.assign(any(values), any(values)));
      case 6 ->
          Build.block(node, Build.discard(Build.binary(any(values), BinaryOp.EQ, any(values))));
      default -> other;
    };
  }

  private boolean chance(int oneIn) {
    return random.nextInt(oneIn) == 0;
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
