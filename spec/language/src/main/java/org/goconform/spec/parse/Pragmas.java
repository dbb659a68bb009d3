package org.goconform.spec.parse;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.FunctionLiteral;
import org.goconform.spec.syntax.Expression.Index;
import org.goconform.spec.syntax.Expression.Selector;
import org.goconform.spec.syntax.Expression.Slice;
import org.goconform.spec.syntax.Expression.Unary;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Statement.Assignment;
import org.goconform.spec.syntax.Statement.For;
import org.goconform.spec.syntax.Statement.Range;
import org.goconform.spec.syntax.UnaryOp;

/** What the {@code //go:} comments mean to us. Like gc, we ignore those that we do not know. */
final class Pragmas {
  private static final Set<String> FOR_FUNCTIONS =
      Set.of(
          "//go:noinline",
          "//go:nosplit",
          "//go:norace",
          "//go:nocheckptr",
          "//go:nointerface",
          "//go:noescape",
          "//go:uintptrescapes");

  private Pragmas() {}

  static String verb(String comment) {
    int space = comment.indexOf(' ');
    return space < 0 ? comment : comment.substring(0, space);
  }

  /** Whether it tells gc how to compile the function after it. */
  static boolean isForFunction(String comment) {
    return FOR_FUNCTIONS.contains(verb(comment));
  }

  /** Whether the program means something else with it. */
  static boolean changesMeaning(String comment, boolean beforePackage) {
    String verb = verb(comment);
    return beforePackage
        ? verb.equals("//go:debug") && comment.contains("panicnil=1")
        : verb.matches("//go:(linkname|embed|cgo_.*|wasmimport|wasmexport)");
  }

  /** Whether it names a release before 1.22, which gc then takes as the language of the file. */
  static boolean sharesLoopVariables(String comment) {
    return verb(comment).equals("//go:build")
        && Pattern.compile("(?<!!)\\bgo1\\.(\\d{1,4})")
            .matcher(comment)
            .results()
            .anyMatch(tag -> Integer.parseInt(tag.group(1)) < Feature.LOOP_VARIABLES.minor());
  }

  /**
   * Whether it is a loop whose variables may outlive their iteration, for all that syntax shows.
   */
  static boolean mayKeepLoopVariable(Node loop) {
    List<Expression> declared =
        loop instanceof Range range && range.declares()
            ? range.targets()
            : loop instanceof For clause
                    && clause.init() instanceof Assignment init
                    && init.declares()
                ? init.targets()
                : List.of();
    return !declared.isEmpty() && loop.contains(node -> keeps(node, declared));
  }

  private static boolean keeps(Node node, List<Expression> variables) {
    if (node instanceof FunctionLiteral) {
      return node.contains(variables::contains);
    }
    // A selector may be a method with a pointer receiver, and a slice may be of an array.
    boolean addresses =
        node instanceof Selector
            || node instanceof Slice
            || (node instanceof Unary unary && unary.operator() == UnaryOp.ADDRESS);
    return addresses && variables.contains(root((Expression) node.parts().get(0)));
  }

  private static Expression root(Expression operand) {
    Expression bare = operand.bare();
    return bare instanceof Index || bare instanceof Selector
        ? root((Expression) bare.parts().get(0))
        : bare;
  }
}
