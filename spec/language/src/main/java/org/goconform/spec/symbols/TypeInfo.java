package org.goconform.spec.symbols;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.goconform.spec.constants.Constant;
import org.goconform.spec.syntax.Case;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Selector;
import org.goconform.spec.syntax.Expression.Unary;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Range;
import org.goconform.spec.syntax.TypeLiteral;
import org.goconform.spec.syntax.UnaryOp;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * What the checker found in one parsed file. It knows a node by its {@link Site}, so it also
 * answers for the nodes that an edited copy of the tree has kept, and knows nothing of new ones.
 */
public final class TypeInfo {
  private final @Nullable Symbol[] symbols;
  private final @Nullable Type[] types;
  private final @Nullable Constant[] constants;
  private final Map<Integer, List<Type>> typeArguments;
  private final Summary summary;
  private final Consumer<FunctionDeclaration> bodies;

  /** What holds for the file as a whole. Each part has a method of its name in {@link TypeInfo}. */
  public record Summary(
      List<Unit> imports,
      List<Initializer> initializers,
      Set<Feature> features,
      boolean holdsForEveryWordSize) {}

  /** Takes tables that have a place for each {@link Site#id}. */
  public TypeInfo(
      @Nullable Symbol[] symbols,
      @Nullable Type[] types,
      @Nullable Constant[] constants,
      Map<Integer, List<Type>> typeArguments,
      Summary summary,
      Consumer<FunctionDeclaration> bodies) {
    this.symbols = symbols;
    this.types = types;
    this.constants = constants;
    this.typeArguments = typeArguments;
    this.summary = summary;
    this.bodies = bodies;
  }

  /**
   * What a name declares or refers to. Null for the blank identifier, for the name in the guard of
   * a type switch, and for a parameter of a function type that has no body.
   */
  public @Nullable Symbol symbol(Name name) {
    return symbols[name.site().id()];
  }

  /** The variable that the guard of a type switch declares in this clause, if it has a name. */
  public Symbol.@Nullable Var bound(Case clause) {
    return (Symbol.Var) symbols[clause.site().id()];
  }

  /**
   * What ties a {@code break} or {@code continue} to its loop or switch: both have the same label,
   * written or not.
   */
  public @Nullable Symbol label(Statement statement) {
    return symbols[statement.site().id()];
  }

  /** Whether this is where the name is declared. A name left of {@code :=} may only be reused. */
  public boolean declares(Name name) {
    return symbol(name) instanceof Symbol.Declared declared
        && declared.name().site().id() == name.site().id();
  }

  /** The built-in function, {@code nil} or {@code iota} that the expression names, if any. */
  public @Nullable Predeclared predeclared(Expression expression) {
    Expression bare = expression.bare();
    Expression last = bare instanceof Selector selector ? selector.name() : bare;
    return last instanceof Name name && symbol(name) instanceof Predeclared it ? it : null;
  }

  /** Whether the node is a type rather than an expression. */
  public boolean isType(Expression expression) {
    Expression bare = expression.bare();
    if (bare instanceof Unary unary) {
      return unary.operator() == UnaryOp.STAR && isType(unary.operand());
    }
    if (bare instanceof Expression.Index index) {
      return isType(index.operand());
    }
    if (bare instanceof Expression.Instantiation instantiation) {
      return isType(instantiation.generic());
    }
    Expression last = bare instanceof Selector selector ? selector.name() : bare;
    return last instanceof Name name
        ? symbol(name) instanceof Symbol.TypeName
        : bare instanceof TypeLiteral;
  }

  /**
   * The type of a value, or the type that the node is. An untyped value has the type that its
   * context gives it, or inside a constant expression its default type. A literal that leaves out
   * {@code &T} has the pointer type. Null for a name that is being declared, a field name, a
   * built-in, and a call that has other than one result.
   */
  public @Nullable Type type(Expression expression) {
    return types[expression.bare().site().id()];
  }

  /** The value of a constant expression, as its type holds it. */
  public @Nullable Constant constant(Expression expression) {
    return constants[expression.bare().site().id()];
  }

  /** The length of a range's array, if it is constant and so Go need not evaluate the operand. */
  public @Nullable Constant constantLength(Range range) {
    return constants[range.site().id()];
  }

  /** The package-level variables that have values, in the order in which they get them. */
  public List<Initializer> initializers() {
    return summary.initializers();
  }

  /** What the source uses that some releases lack. */
  public Set<Feature> features() {
    return summary.features();
  }

  /** Whether the checker would find all the same for the other word size. */
  public boolean holdsForEveryWordSize() {
    return summary.holdsForEveryWordSize();
  }

  /** All the type arguments, written or inferred, where this name mentions a generic function. */
  public List<Type> typeArguments(Name function) {
    return typeArguments.getOrDefault(function.site().id(), List.of());
  }

  /** The packages of the library that the file imports itself, without unsafe and internal/host. */
  public List<Unit> imports() {
    return summary.imports();
  }

  /**
   * Checks the body of a function of the library, unless that is done. Until then nothing is known
   * of it or of its parameters' names. The bodies of a program are all checked at once.
   */
  public void checkBody(FunctionDeclaration function) {
    bodies.accept(function);
  }
}
