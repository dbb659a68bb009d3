package org.goconform.runner.reduce;

import java.util.List;
import org.goconform.spec.symbols.Predeclared;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Declaration;
import org.goconform.spec.syntax.Declaration.Group;
import org.goconform.spec.syntax.Directive;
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
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Import;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Assignment;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.Statement.Branch;
import org.goconform.spec.syntax.Statement.Defer;
import org.goconform.spec.syntax.Statement.Evaluation;
import org.goconform.spec.syntax.Statement.Fallthrough;
import org.goconform.spec.syntax.Statement.For;
import org.goconform.spec.syntax.Statement.Go;
import org.goconform.spec.syntax.Statement.Goto;
import org.goconform.spec.syntax.Statement.If;
import org.goconform.spec.syntax.Statement.IncDec;
import org.goconform.spec.syntax.Statement.Labeled;
import org.goconform.spec.syntax.Statement.Range;
import org.goconform.spec.syntax.Statement.Return;
import org.goconform.spec.syntax.Statement.Select;
import org.goconform.spec.syntax.Statement.Send;
import org.goconform.spec.syntax.Statement.Switch;
import org.goconform.spec.syntax.Statement.TypeSwitch;
import org.goconform.spec.syntax.Statement.Update;
import org.goconform.spec.syntax.TypeLiteral;
import org.goconform.spec.syntax.TypeLiteral.ArrayOf;
import org.goconform.spec.syntax.TypeLiteral.ChanOf;
import org.goconform.spec.syntax.TypeLiteral.Interface;
import org.goconform.spec.syntax.TypeLiteral.MapOf;
import org.goconform.spec.syntax.TypeLiteral.Signature;
import org.goconform.spec.syntax.TypeLiteral.SliceOf;
import org.goconform.spec.syntax.TypeLiteral.Struct;
import org.goconform.spec.types.Basic;

/**
 * What shrinking lowers: loops and statements above all, then nodes, and then constants. A visit
 * gives the weight of one node without its parts.
 */
record Weights(TypeInfo types)
    implements Statement.Visitor<Double>,
        Expression.Visitor<Double>,
        TypeLiteral.TypeVisitor<Double> {
  private static final double STATEMENT = 300;

  /** On top of that, for a body that may run many times or later. */
  private static final double BODY = 300;

  static final double NODE = 20;

  /** On top of that, for a name or a literal other than the plainest. */
  private static final double WORD = 12;

  /** The weight of a node with all its parts. */
  double of(Node node) {
    double weight = own(node);
    for (Node part : node.parts()) {
      weight += of(part);
    }
    return weight;
  }

  private double own(Node node) {
    if (node instanceof Expression expression) {
      return expression.accept(this);
    }
    if (node instanceof Statement statement) {
      return statement.accept(this);
    }
    if (node instanceof FunctionDeclaration function) {
      return STATEMENT
          + NODE * (function.pragmas().size() + 4.0 * function.typeParameters().size());
    }
    if (node instanceof SourceFile file) {
      // A global is left only where a local would not do.
      return NODE * file.declarations().stream().filter(Declaration.Var.class::isInstance).count();
    }
    if (node instanceof Import) {
      return STATEMENT;
    }
    if (node instanceof Element element) {
      return element.key() == null ? 0 : NODE;
    }
    return 2 * NODE;
  }

  @Override
  public Double block(Block node) {
    return NODE;
  }

  @Override
  public Double evaluation(Evaluation node) {
    return STATEMENT;
  }

  @Override
  public Double assignment(Assignment node) {
    return pairs(node.values());
  }

  @Override
  public Double update(Update node) {
    return STATEMENT + 2 * NODE;
  }

  @Override
  public Double incDec(IncDec node) {
    return STATEMENT;
  }

  @Override
  public Double ifStatement(If node) {
    return STATEMENT;
  }

  @Override
  public Double forStatement(For node) {
    return STATEMENT + BODY;
  }

  @Override
  public Double range(Range node) {
    return STATEMENT + BODY + NODE;
  }

  @Override
  public Double switchStatement(Switch node) {
    return STATEMENT + NODE;
  }

  @Override
  public Double typeSwitch(TypeSwitch node) {
    return STATEMENT + NODE;
  }

  @Override
  public Double returnStatement(Return node) {
    return STATEMENT;
  }

  @Override
  public Double branch(Branch node) {
    return STATEMENT;
  }

  @Override
  public Double fallthrough(Fallthrough node) {
    return STATEMENT;
  }

  @Override
  public Double labeled(Labeled node) {
    return STATEMENT;
  }

  @Override
  public Double defer(Defer node) {
    return STATEMENT;
  }

  @Override
  public Double select(Select node) {
    return STATEMENT + BODY;
  }

  @Override
  public Double send(Send node) {
    return STATEMENT + 2 * NODE;
  }

  @Override
  public Double gotoStatement(Goto node) {
    return STATEMENT + BODY;
  }

  @Override
  public Double go(Go node) {
    return STATEMENT + BODY;
  }

  @Override
  public Double declaration(Declaration node) {
    return node instanceof Group
        ? NODE
        : pairs(node instanceof Declaration.Var it ? it.values() : List.of());
  }

  @Override
  public Double directive(Directive node) {
    return STATEMENT;
  }

  @Override
  public Double name(Name node) {
    boolean plain =
        node.isBlank()
            || (types.symbol(node) instanceof Symbol.TypeName type
                && !type.isGlobal()
                && type.type() == Basic.INT);
    boolean numbered = Spellings.isNumbered(node) && types.declares(node);
    return plain ? NODE : NODE + WORD + (numbered ? 1.0 / 16 : 0);
  }

  @Override
  public Double literal(Literal node) {
    return switch (node.kind()) {
      case INT -> NODE + Math.log1p((double) Trees.value(node, types)) / 4;
      case FLOAT, IMAGINARY, RUNE, STRING -> NODE + WORD + node.text().length() / 16.0;
    };
  }

  @Override
  public Double paren(Paren node) {
    return NODE;
  }

  @Override
  public Double unary(Unary node) {
    return NODE;
  }

  @Override
  public Double binary(Binary node) {
    return NODE;
  }

  @Override
  public Double call(Call node) {
    boolean printsNothing =
        node.arguments().isEmpty() && types.predeclared(node.function()) == Predeclared.PRINTLN;
    return printsNothing ? 4 * NODE : NODE;
  }

  @Override
  public Double index(Index node) {
    return NODE;
  }

  @Override
  public Double instantiation(Instantiation node) {
    return NODE;
  }

  @Override
  public Double slice(Slice node) {
    return NODE;
  }

  @Override
  public Double selector(Selector node) {
    // A reader has to know the library's function, and its code may hold the fault.
    return Trees.packageOf(node, types) == null ? NODE : 6 * NODE;
  }

  @Override
  public Double assertion(Assertion node) {
    return NODE;
  }

  @Override
  public Double composite(Composite node) {
    return NODE;
  }

  @Override
  public Double functionLiteral(FunctionLiteral node) {
    return NODE + BODY;
  }

  @Override
  public Double typeLiteral(TypeLiteral node) {
    return node.accept((TypeLiteral.TypeVisitor<Double>) this);
  }

  @Override
  public Double arrayOf(ArrayOf node) {
    return node.length() == null ? 5 * NODE : 4 * NODE;
  }

  @Override
  public Double sliceOf(SliceOf node) {
    return NODE;
  }

  @Override
  public Double mapOf(MapOf node) {
    return NODE;
  }

  @Override
  public Double chanOf(ChanOf node) {
    return NODE;
  }

  @Override
  public Double struct(Struct node) {
    return NODE;
  }

  @Override
  public Double signature(Signature node) {
    return 3 * NODE;
  }

  @Override
  public Double interfaceType(Interface node) {
    return NODE;
  }

  /** A tuple weighs a little more than a statement for each of its values. */
  private static double pairs(List<Expression> values) {
    int more = Math.max(0, values.size() - 1);
    return STATEMENT + 2 * NODE + more * (STATEMENT + 4 * NODE);
  }
}
