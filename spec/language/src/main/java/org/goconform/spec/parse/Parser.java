package org.goconform.spec.parse;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.syntax.SourceLimits;

/** Reads a Go file. */
public final class Parser {
  private final Tokens in;
  private final StatementParser statements;

  private Parser(Tokens in) {
    this.in = in;
    statements = new StatementParser(in);
  }

  /** The tree of {@code source}; a {@link SourceError} tells what is wrong, and where in file. */
  public static Node parse(String file, String source) {
    if (source.length() > SourceLimits.LENGTH) {
      throw new SourceError(
          file, 1, 1, "the file is longer than " + SourceLimits.LENGTH + " characters");
    }
    return new Parser(new Tokens(file, source)).file();
  }

  private Node file() {
    Token start = in.expect("package");
    Node name = in.name();
    if (!name.text().equals("main")) {
      throw in.error(name, SourceError.outside("a package other than main"));
    }
    in.separator(";", Token.END);
    List<Node> declarations = new ArrayList<>();
    while (!in.at(Token.END)) {
      declarations.add(declaration());
      in.separator(";", Token.END);
    }
    Node file = start.node(Kind.FILE, "", declarations);
    refuseDeep(file, SourceLimits.DEPTH);
    return file;
  }

  private Node declaration() {
    if (in.at(Kind.PRAGMA)) {
      return in.leaf();
    }
    return switch (in.peek().symbol()) {
      case "func" -> statements.function();
      case "var", "const", "type" -> statements.declaration();
      case "import" -> throw in.outside("an import");
      default -> throw in.unexpected("a declaration");
    };
  }

  /** Chains such as {@code a + b + c} are read by a loop, so only the tree shows their depth. */
  private void refuseDeep(Node node, int levelsLeft) {
    if (levelsLeft == 0 && node.isPresent()) {
      throw in.error(node, SourceLimits.TOO_DEEP);
    }
    List<Node> children = node.children();
    for (int i = 0; i < children.size(); i++) {
      refuseDeep(children.get(i), levelsLeft - 1);
    }
  }
}
