package org.goconform.spec.parse;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.SourceLimits;
import org.goconform.spec.syntax.TopLevel;
import org.goconform.spec.syntax.TypeLiteral.Signature;

/** Reads a Go file. */
public final class Parser {
  private final Tokens in;
  private final StatementParser statements;

  private Parser(Tokens in) {
    this.in = in;
    statements = new StatementParser(in);
  }

  /** The tree of {@code source}; a {@link SourceError} tells what is wrong, and where in file. */
  public static SourceFile parse(String file, String source) {
    if (source.length() > SourceLimits.LENGTH) {
      throw new SourceError(
          file, 1, 1, "the file is longer than " + SourceLimits.LENGTH + " characters");
    }
    return new Parser(new Tokens(file, source)).file();
  }

  private SourceFile file() {
    Site start = in.start(Token.PACKAGE);
    Name name = in.name();
    if (!name.text().equals("main")) {
      throw in.error(name.site(), SourceError.outside("a package other than main"));
    }
    in.separator(Token.SEMICOLON, Token.END);
    List<TopLevel> declarations = new ArrayList<>();
    while (!in.at(Token.END)) {
      declarations.add(declaration());
      in.separator(Token.SEMICOLON, Token.END);
    }
    SourceFile file = new SourceFile(in.site(start), List.copyOf(declarations));
    if (in.mayBeTooDeep()) {
      refuseDeep(file, SourceLimits.DEPTH);
    }
    return file;
  }

  private TopLevel declaration() {
    return switch (in.peek()) {
      case PRAGMA, FUNC -> function();
      case VAR, CONST, TYPE -> statements.declaration();
      case IMPORT -> throw in.outside("an import");
      default -> throw in.unexpected("a declaration");
    };
  }

  private FunctionDeclaration function() {
    List<String> pragmas = new ArrayList<>(0);
    while (in.at(Token.PRAGMA)) {
      Site pragma = in.site();
      pragmas.add(in.take());
      in.separator(Token.SEMICOLON, Token.END);
      if (!in.at(Token.PRAGMA) && !in.at(Token.FUNC)) {
        throw in.error(pragma, "misplaced compiler directive");
      }
    }
    Site start = in.start();
    if (in.at(Token.OPEN_PAREN)) {
      throw in.outside("a method");
    }
    Name name = in.name();
    Signature signature = statements.expressions.types.signature(in.site(start));
    if (in.at(Token.SEMICOLON)) {
      throw in.error(name.site(), "missing function body");
    }
    return new FunctionDeclaration(
        start, List.copyOf(pragmas), name, signature, statements.block());
  }

  private void refuseDeep(Node node, int levelsLeft) {
    if (levelsLeft == 0) {
      throw in.error(node.site(), SourceLimits.TOO_DEEP);
    }
    for (Node part : node.parts()) {
      refuseDeep(part, levelsLeft - 1);
    }
  }
}
