package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.goconform.spec.constants.Constant;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Declaration.Group;
import org.goconform.spec.syntax.Element;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Composite;
import org.goconform.spec.syntax.Expression.Literal;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Selector;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Import;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.TypeLiteral.Signature;
import org.goconform.spec.syntax.UnaryOp;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.ChanType;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** Small things to find and count in syntax trees. */
public final class Trees {
  private Trees() {}

  /** The statements and declarations of a file, by which a reproducer's length is told. */
  public static int statements(SourceFile file) {
    return find(file, Statement.class, each -> !(each instanceof Block || each instanceof Group))
        .size();
  }

  static <N extends Node> List<N> find(Node root, Class<N> kind, Predicate<N> test) {
    return root.find(kind).stream().filter(test).toList();
  }

  /** Like {@link #find}, but it does not look inside what it has found. */
  static <N extends Node> List<N> outermost(Node root, Class<N> kind, Predicate<N> test) {
    return kind.isInstance(root) && test.test(kind.cast(root))
        ? List.of(kind.cast(root))
        : root.parts().stream().flatMap(part -> outermost(part, kind, test).stream()).toList();
  }

  /** The file and its blocks, whose parts are declarations and statements. */
  static List<Node> scopes(SourceFile file) {
    return Stream.<Node>concat(Stream.of(file), file.find(Block.class).stream()).toList();
  }

  static Block bodyOfMain(SourceFile file) {
    return find(file, FunctionDeclaration.class, FunctionDeclaration::isMain).get(0).body();
  }

  /** The names below {@code root} that declare or refer to the symbol. */
  static List<Name> mentions(Node root, @Nullable Symbol symbol, TypeInfo types) {
    return find(root, Name.class, name -> symbol != null && symbol.equals(types.symbol(name)));
  }

  /** What the expression stands for, if it is a name. */
  static @Nullable Symbol symbol(Expression expression, TypeInfo types) {
    return expression.bare() instanceof Name name ? types.symbol(name) : null;
  }

  /** The underlying type of a value or a type. */
  static @Nullable Type shape(Expression expression, TypeInfo types) {
    Type type = types.type(expression);
    return type == null ? null : type.underlying();
  }

  /** A key that two expressions share if they are the same constant, or do the same to the same. */
  static Object meaning(Expression expression, TypeInfo types) {
    Constant constant = types.constant(expression);
    return constant != null
        ? constant
        : List.of(
            expression.rewrite(node -> node instanceof Name ? Build.blank() : node),
            expression.find(Name.class).stream().map(types::symbol).toList());
  }

  /** An integer literal's value, or the largest long for one that is larger. */
  static long value(Literal literal, TypeInfo types) {
    return types.constant(literal) instanceof Constant.Numeric number
            && number.integer().bitLength() < Long.SIZE
        ? number.integer().longValue()
        : Long.MAX_VALUE;
  }

  /** The path of the package that the expression selects from, if it does. */
  static @Nullable String packageOf(Expression expression, TypeInfo types) {
    return expression.bare() instanceof Selector it
            && symbol(it.operand(), types) instanceof Symbol.PackageName name
        ? name.path()
        : null;
  }

  /** The name of the type that a receiver has or points to; empty if an edit has left none. */
  static String owner(Field receiver) {
    return receiver.type().find(Name.class).stream().map(Name::text).findFirst().orElse("");
  }

  /** What the file calls an imported package. */
  static String qualifier(Import imported) {
    Name name = imported.name();
    return name != null
        ? name.text()
        : imported.path().substring(imported.path().lastIndexOf('/') + 1);
  }

  /** An element with the type that it may leave out inside a literal. */
  static Expression typed(Expression value, TypeInfo types) {
    if (!(value instanceof Composite literal) || literal.type() != null) {
      return value;
    }
    Type type = Objects.requireNonNull(types.type(literal));
    return type.underlying() instanceof PointerType pointer
        ? Build.unary(UnaryOp.ADDRESS, Build.composite(pointer.base(), literal.elements()))
        : Build.composite(type, literal.elements());
  }

  /** What a struct literal says of the field with this position and name. */
  static Optional<Element> element(Composite literal, int position, String name) {
    List<Element> elements = literal.elements();
    return IntStream.range(0, elements.size())
        .filter(
            i ->
                elements.get(i).key() instanceof Name key ? key.text().equals(name) : i == position)
        .mapToObj(elements::get)
        .findFirst();
  }

  /** A plain value of the type that, unlike zero, code can mostly go on with. */
  static Expression sample(Type type) {
    Type shape = type.underlying();
    if (shape instanceof PointerType pointer) {
      return Build.call("new", Build.type(pointer.base()));
    }
    if (shape instanceof FuncType function) {
      Expression[] results =
          function.results().stream()
              .map(result -> result.isBoolean() ? Build.bool(true) : Build.zero(result))
              .toArray(Expression[]::new);
      return Build.closure((Signature) Build.type(function), Build.block(Build.returns(results)));
    }
    if (shape instanceof ChanType channel) {
      return Build.call(
          "make",
          Build.type(new ChanType(ChanType.Direction.BOTH, channel.element())),
          Build.integer(1));
    }
    if (type.isInteger()) {
      return type == Basic.INT ? Build.integer(1) : Build.convert(type, Build.integer(1));
    }
    return shape instanceof MapType ? Build.composite(type) : Build.zero(type);
  }

  static boolean isBlank(Expression expression) {
    return expression instanceof Name name && name.isBlank();
  }

  static boolean isLeaf(Node node) {
    return node.parts().isEmpty();
  }

  /** All the items, then halves, quarters and so on down to each alone, the last ones first. */
  static <N extends Node> List<List<N>> chunks(List<N> items) {
    List<List<N>> chunks = new ArrayList<>();
    for (int size = items.size(); size > 0; size = size == 1 ? 0 : (size + 1) / 2) {
      for (int end = items.size(); end > 0; end -= size) {
        chunks.add(items.subList(Math.max(0, end - size), end));
      }
    }
    return chunks;
  }
}
