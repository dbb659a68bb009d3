package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.goconform.spec.symbols.Predeclared;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Assertion;
import org.goconform.spec.syntax.Expression.Binary;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Composite;
import org.goconform.spec.syntax.Expression.FunctionLiteral;
import org.goconform.spec.syntax.Expression.Index;
import org.goconform.spec.syntax.Expression.Instantiation;
import org.goconform.spec.syntax.Expression.Literal;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Paren;
import org.goconform.spec.syntax.Expression.Selector;
import org.goconform.spec.syntax.Expression.Slice;
import org.goconform.spec.syntax.Expression.Unary;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.TypeLiteral;

/** Edits that drop elements, arguments, slice indexes and pairs of an assignment. */
record Shortenings(TypeInfo types) implements Expression.Visitor<List<Edit>> {
  static List<Edit> of(SourceFile file, TypeInfo types) {
    List<Edit> edits = new ArrayList<>();
    file.visit(
        node -> {
          if (node instanceof Expression expression) {
            edits.addAll(expression.accept(new Shortenings(types)));
          }
          Binding.of(node).ifPresent(binding -> edits.addAll(pairs(binding, types)));
        });
    return edits;
  }

  private static List<Edit> pairs(Binding binding, TypeInfo types) {
    List<Edit> edits = new ArrayList<>();
    List<Expression> targets = binding.targets();
    List<Expression> values = binding.values();
    for (int i = 0; targets.size() > 1 && i < targets.size(); i++) {
      Edit edit = new Edit().remove(targets.get(i));
      edits.add(values.size() == targets.size() ? edit.remove(values.get(i)) : edit);
    }
    if (values.size() > 1 && values.size() == targets.size()) {
      edits.add(new Edit().splice(binding.statement(), oneByOne(binding, types)));
    }
    if (binding.statement() instanceof Var && !values.isEmpty()) {
      edits.add(Edit.removing(values));
    }
    return edits;
  }

  /** A tuple is left only where the fault needs one, since it then names the cause. */
  private static List<Statement> oneByOne(Binding binding, TypeInfo types) {
    List<Statement> singles = new ArrayList<>();
    for (int i = 0; i < binding.values().size(); i++) {
      Expression target = binding.targets().get(i);
      Expression value = binding.values().get(i);
      if (binding.statement() instanceof Var it) {
        singles.add(new Var(Site.NONE, List.of(it.names().get(i)), it.type(), List.of(value)));
      } else if (binding.declares() && target instanceof Name name && types.declares(name)) {
        singles.add(Build.define(name, value));
      } else {
        singles.add(Build.assign(target, value));
      }
    }
    return singles;
  }

  private static List<Edit> dropping(List<? extends Node> items, int least) {
    return Trees.chunks(items).stream()
        .filter(chunk -> items.size() - chunk.size() >= least)
        .map(Edit::removing)
        .toList();
  }

  @Override
  public List<Edit> name(Name node) {
    return List.of();
  }

  @Override
  public List<Edit> literal(Literal node) {
    return List.of();
  }

  @Override
  public List<Edit> paren(Paren node) {
    return List.of();
  }

  @Override
  public List<Edit> unary(Unary node) {
    return List.of();
  }

  @Override
  public List<Edit> binary(Binary node) {
    return List.of();
  }

  @Override
  public List<Edit> call(Call node) {
    return dropping(
        node.arguments(), types.predeclared(node.function()) == Predeclared.PRINTLN ? 1 : 0);
  }

  @Override
  public List<Edit> index(Index node) {
    return types.isType(node.index()) ? List.of(Edit.replacing(node, node.operand())) : List.of();
  }

  @Override
  public List<Edit> instantiation(Instantiation node) {
    return List.of(Edit.replacing(node, node.generic()));
  }

  @Override
  public List<Edit> slice(Slice node) {
    return Stream.of(node.max(), node.high(), node.low())
        .filter(Objects::nonNull)
        .map(index -> new Edit().remove(index))
        .toList();
  }

  @Override
  public List<Edit> selector(Selector node) {
    return List.of();
  }

  @Override
  public List<Edit> assertion(Assertion node) {
    return List.of();
  }

  @Override
  public List<Edit> composite(Composite node) {
    return dropping(node.elements(), 0);
  }

  @Override
  public List<Edit> functionLiteral(FunctionLiteral node) {
    return List.of();
  }

  @Override
  public List<Edit> typeLiteral(TypeLiteral node) {
    return List.of();
  }
}
