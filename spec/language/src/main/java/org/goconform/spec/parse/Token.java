package org.goconform.spec.parse;

import java.util.List;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;

/**
 * A word of the source.
 *
 * @param kind that of the node which a name, literal or pragma becomes; {@code COLLECT} for the
 *     start of any directive, whose verb is the text; otherwise {@code NONE}
 * @param symbol the operator, punctuation or keyword, or empty
 * @param text how the token is spelt, or what stands for it in a message
 */
record Token(Kind kind, String symbol, String text, int line, int column) {
  static final String END = "end of file";

  Node node(Kind as, String spelling, List<Node> children) {
    return new Node(as, spelling, children, line, column);
  }

  Node node(Kind as, Node... children) {
    return node(as, "", List.of(children));
  }
}
