package org.goconform.spec.print;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;
import org.goconform.spec.syntax.Element;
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
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.TypeLiteral;
import org.goconform.spec.syntax.TypeLiteral.ArrayOf;
import org.goconform.spec.syntax.TypeLiteral.ChanOf;
import org.goconform.spec.syntax.TypeLiteral.Interface;
import org.goconform.spec.syntax.TypeLiteral.MapOf;
import org.goconform.spec.syntax.TypeLiteral.Signature;
import org.goconform.spec.syntax.TypeLiteral.SliceOf;
import org.goconform.spec.syntax.TypeLiteral.Struct;
import org.goconform.spec.syntax.UnaryOp;
import org.goconform.spec.types.ChanType.Direction;
import org.jspecify.annotations.Nullable;

/**
 * Writes expressions and types.
 *
 * @param indent that of the line on which the expression starts
 * @param inHeader whether {@code T{}} would be read as a name and the body of a statement
 * @param depth 1 for a whole expression, and more inside it; spaces thin out with it
 */
record ExpressionPrinter(String indent, boolean inHeader, int depth)
    implements Expression.Visitor<String>, TypeLiteral.TypeVisitor<String> {
  /** A struct or interface with one field, of a type no longer than this, stays on one line. */
  private static final int SHORT_FIELD = 29;

  /** How tightly these hold together, beside the precedences of the binary operators. */
  private static final int UNARY = 6;

  private static final int PRIMARY = 7;

  /** Nothing for a part that is left out. */
  String print(@Nullable Expression node) {
    return node == null ? "" : node.accept(this);
  }

  String list(List<? extends Expression> nodes) {
    return joined(nodes, this::print);
  }

  ExpressionPrinter at(int other) {
    return other == depth ? this : new ExpressionPrinter(indent, inHeader, other);
  }

  String parametersAndResults(Signature node) {
    String parameters = "(" + joined(node.parameters(), this::field) + ")";
    String results = joined(node.results(), this::field);
    if (results.isEmpty()) {
      return parameters;
    }
    boolean bare = node.results().size() == 1 && node.results().get(0).names().isEmpty();
    return parameters + " " + (bare ? results : "(" + results + ")");
  }

  /** Nothing if there are none. */
  String typeParameters(List<Field> parameters, String end) {
    return parameters.isEmpty() ? "" : "[" + joined(parameters, this::field) + end + "]";
  }

  String field(Field field) {
    return (list(field.names()) + (field.variadic() ? " ..." : " ") + print(field.type())).strip();
  }

  /** What comes before brackets or a dot. */
  String primary(Expression operand) {
    boolean open = operand instanceof Signature || isReceiving(operand) || awaitsResults(operand);
    return open ? parenthesized(operand) : operand(operand, PRIMARY);
  }

  @Override
  public String name(Name node) {
    return node.text();
  }

  @Override
  public String literal(Literal node) {
    return node.text();
  }

  @Override
  public String paren(Paren node) {
    return parenthesized(node.inner());
  }

  @Override
  public String unary(Unary node) {
    UnaryOp operator = node.operator();
    boolean fuses =
        node.operand() instanceof Unary inner && Spacing.fuse(operator, inner.operator());
    return operator
        + (fuses ? " " : "")
        + at(operator == UnaryOp.STAR ? 1 : depth).operand(node.operand(), UNARY);
  }

  @Override
  public String binary(Binary node) {
    int level = node.operator().precedence();
    String left =
        at(precedence(node.left()) == level ? depth : depth + 1).operand(node.left(), level);
    String right = at(depth + 1).operand(node.right(), level + 1);
    if (Spacing.isSpaced(node, depth)) {
      return left + " " + node.operator() + " " + right;
    }
    boolean fuses = !right.isEmpty() && Spacing.fuse(node.operator(), right.charAt(0));
    return left + node.operator() + (fuses ? " " : "") + right;
  }

  @Override
  public String call(Call node) {
    ExpressionPrinter inner = at(node.arguments().size() > 1 ? depth + 1 : depth);
    return inner.primary(node.function())
        + "("
        + inner.enclosed().list(node.arguments())
        + (node.spread() ? "...)" : ")");
  }

  @Override
  public String index(Index node) {
    return at(1).primary(node.operand()) + "[" + enclosed().at(depth + 1).print(node.index()) + "]";
  }

  @Override
  public String instantiation(Instantiation node) {
    return at(1).primary(node.generic())
        + "["
        + enclosed().at(depth + 1).list(node.arguments())
        + "]";
  }

  @Override
  public String slice(Slice node) {
    List<Expression> bounds =
        Stream.of(node.low(), node.high(), node.max()).filter(Objects::nonNull).toList();
    boolean spaced =
        depth <= 1 && bounds.size() > 1 && bounds.stream().anyMatch(Binary.class::isInstance);
    String colon = spaced ? " : " : ":";
    ExpressionPrinter inner = enclosed().at(depth + 1);
    String max = node.max() == null ? "" : colon + inner.print(node.max());
    String text = inner.print(node.low()) + colon + inner.print(node.high()) + max;
    return at(1).primary(node.operand()) + "[" + text.strip() + "]";
  }

  @Override
  public String selector(Selector node) {
    return primary(node.operand()) + "." + node.name().text();
  }

  @Override
  public String assertion(Assertion node) {
    return primary(node.operand()) + ".(" + enclosed().at(1).print(node.type()) + ")";
  }

  @Override
  public String composite(Composite node) {
    return inHeader && node.type() != null && !(node.type() instanceof TypeLiteral)
        ? parenthesized(node)
        : at(1).print(node.type()) + "{" + joined(node.elements(), enclosed().at(1)::element) + "}";
  }

  @Override
  public String functionLiteral(FunctionLiteral node) {
    return new StatementPrinter(indent).function(at(1).print(node.signature()), node.body());
  }

  @Override
  public String typeLiteral(TypeLiteral node) {
    TypeLiteral.TypeVisitor<String> whole = at(1);
    return node.accept(whole);
  }

  @Override
  public String arrayOf(ArrayOf node) {
    return "["
        + (node.length() == null ? "..." : enclosed().print(node.length()))
        + "]"
        + print(node.element());
  }

  @Override
  public String sliceOf(SliceOf node) {
    return "[]" + print(node.element());
  }

  @Override
  public String mapOf(MapOf node) {
    return "map[" + print(node.key()) + "]" + print(node.element());
  }

  @Override
  public String chanOf(ChanOf node) {
    boolean ambiguous = node.direction() == Direction.BOTH && isReceiving(node.element());
    return node.direction()
        + " "
        + (ambiguous ? parenthesized(node.element()) : print(node.element()));
  }

  @Override
  public String struct(Struct node) {
    ExpressionPrinter inner = new ExpressionPrinter(indent + "\t", false, 1);
    List<List<String>> rows = new ArrayList<>();
    boolean brief = node.fields().size() == 1;
    for (Field field : node.fields()) {
      String type = inner.print(field.type());
      List<String> row = new ArrayList<>(List.of(list(field.names()), type, print(field.tag())));
      row.removeIf(String::isEmpty);
      rows.add(row);
      brief = brief && field.tag() == null && isShort(type);
    }
    return braced("struct", rows, brief);
  }

  @Override
  public String signature(Signature node) {
    return "func" + parametersAndResults(node);
  }

  @Override
  public String interfaceType(Interface node) {
    ExpressionPrinter inner = new ExpressionPrinter(indent + "\t", false, 1);
    List<List<String>> rows = new ArrayList<>();
    boolean brief = node.elements().size() == 1;
    for (Field element : node.elements()) {
      String type = inner.print(element.type());
      String name = list(element.names());
      rows.add(List.of(name.isEmpty() ? type : name + type.substring("func".length())));
      brief = brief && isShort(type);
    }
    return braced("interface", rows, brief);
  }

  private String element(Element element) {
    return (element.key() == null ? "" : print(element.key()) + ": ") + print(element.value());
  }

  private static boolean isReceiving(Expression type) {
    return type instanceof ChanOf channel && channel.direction() == Direction.RECEIVE;
  }

  /** Whether it is a type that ends in {@code func()}, and would take what follows as results. */
  private static boolean awaitsResults(Expression type) {
    if (type instanceof Signature signature) {
      List<Field> results = signature.results();
      return results.isEmpty()
          || (results.size() == 1
              && results.get(0).names().isEmpty()
              && awaitsResults(results.get(0).type()));
    }
    boolean endsInElement =
        type instanceof SliceOf
            || type instanceof ArrayOf
            || type instanceof MapOf
            || type instanceof ChanOf
            || type instanceof Unary;
    if (!endsInElement) {
      return false;
    }
    List<Node> parts = type.parts();
    return awaitsResults((Expression) parts.get(parts.size() - 1));
  }

  /** The fields of a struct or the elements of an interface, each a row of cells. */
  private String braced(String keyword, List<List<String>> rows, boolean brief) {
    if (rows.isEmpty()) {
      return keyword + "{}";
    }
    return brief
        ? keyword + "{ " + String.join(" ", rows.get(0)) + " }"
        : Columns.between(keyword + " {", rows, indent, "}");
  }

  private static boolean isShort(String type) {
    return type.getBytes(StandardCharsets.UTF_8).length <= SHORT_FIELD && !type.contains("\n");
  }

  private ExpressionPrinter enclosed() {
    return inHeader ? new ExpressionPrinter(indent, false, depth) : this;
  }

  private String parenthesized(Expression inner) {
    return "(" + enclosed().at(Math.max(1, depth - 1)).print(inner) + ")";
  }

  private String operand(Expression node, int weakest) {
    return precedence(node) < weakest ? parenthesized(node) : print(node);
  }

  private static int precedence(Expression node) {
    return node instanceof Binary binary
        ? binary.operator().precedence()
        : node instanceof Unary ? UNARY : PRIMARY;
  }

  private static <N> String joined(List<? extends N> nodes, Function<N, String> printer) {
    if (nodes.size() == 1) {
      return printer.apply(nodes.get(0));
    }
    StringJoiner text = new StringJoiner(", ");
    for (N node : nodes) {
      text.add(printer.apply(node));
    }
    return text.toString();
  }
}
