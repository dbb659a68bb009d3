package org.goconform.spec.check;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.goconform.spec.constants.Constant;
import org.goconform.spec.symbols.Initializer;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.symbols.Unit;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** A {@link TypeInfo} in the making. */
final class Findings {
  final Set<Feature> features = EnumSet.noneOf(Feature.class);

  /** Whether something was accepted that the other word size might refuse, or see otherwise. */
  boolean dependsOnWordSize;

  private final @Nullable Symbol[] symbols;
  private final @Nullable Type[] types;
  private final @Nullable Constant[] constants;

  private final Map<Integer, List<Type>> typeArguments = new ConcurrentHashMap<>(0);

  /** By the name in a variable's declaration. */
  private final boolean[] used;

  Findings(SourceFile file) {
    int sites = file.site().id() + 1;
    symbols = new Symbol[sites];
    types = new Type[sites];
    constants = new Constant[sites];
    used = new boolean[sites];
  }

  <S extends Symbol> S means(Node node, S symbol) {
    symbols[node.site().id()] = symbol;
    return symbol;
  }

  @Nullable Symbol symbol(Node node) {
    return symbols[node.site().id()];
  }

  Type hasType(Expression node, Type type) {
    types[node.site().id()] = type;
    return type;
  }

  void hasValue(Node node, @Nullable Constant value) {
    constants[node.site().id()] = value;
  }

  /** Keeps the type and value of an operand for its node. */
  Operand keep(Operand x) {
    hasType(x.node(), x.type());
    hasValue(x.node(), x.constant());
    return x;
  }

  void hasTypeArguments(Name function, List<Type> arguments) {
    typeArguments.put(function.site().id(), arguments);
  }

  void use(Symbol.Var variable) {
    if (!variable.isGlobal()) {
      used[variable.name().site().id()] = true;
    }
  }

  boolean isUsed(Name declared) {
    return used[declared.site().id()];
  }

  TypeInfo complete(
      List<Unit> imports, List<Initializer> initializers, Consumer<FunctionDeclaration> bodies) {
    Set<Feature> all = Collections.unmodifiableSet(features);
    TypeInfo.Summary summary = new TypeInfo.Summary(imports, initializers, all, !dependsOnWordSize);
    return new TypeInfo(symbols, types, constants, typeArguments, summary, bodies);
  }
}
