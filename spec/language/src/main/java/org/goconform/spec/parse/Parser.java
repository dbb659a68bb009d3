package org.goconform.spec.parse;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Import;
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
    if (name.isBlank()) {
      throw in.error(name.site(), "invalid package name _");
    }
    in.separator(Token.SEMICOLON, Token.END);
    List<Import> imports = imports();
    List<TopLevel> declarations = new ArrayList<>();
    while (!in.at(Token.END)) {
      declarations.add(declaration());
      in.separator(Token.SEMICOLON, Token.END);
    }
    SourceFile file =
        new SourceFile(in.site(start), name.text(), imports, List.copyOf(declarations));
    if (in.mayBeTooDeep()) {
      refuseDeep(file, SourceLimits.DEPTH);
    }
    if (in.sharesLoopVariables()) {
      file.visit(this::refuseSharedVariable);
    }
    return file;
  }

  private List<Import> imports() {
    List<Import> imports = new ArrayList<>(0);
    while (in.accept(Token.IMPORT)) {
      if (in.accept(Token.OPEN_PAREN)) {
        while (!in.accept(Token.CLOSE_PAREN)) {
          imports.add(importSpec());
          in.separator(Token.SEMICOLON, Token.CLOSE_PAREN);
        }
      } else {
        imports.add(importSpec());
      }
      in.separator(Token.SEMICOLON, Token.END);
    }
    return List.copyOf(imports);
  }

  private Import importSpec() {
    Site start = in.site();
    Name name = in.at(Token.NAME) || in.at(Token.PERIOD) ? new Name(in.site(), in.take()) : null;
    if (!in.at(Token.STRING)) {
      throw in.unexpected("an import path");
    }
    String quoted = in.take();
    return new Import(start, name, quoted.substring(1, quoted.length() - 1));
  }

  private TopLevel declaration() {
    return switch (in.peek()) {
      case PRAGMA, FUNC -> function();
      case VAR, CONST, TYPE -> statements.declaration();
      case IMPORT -> throw in.error("syntax error: imports must appear before other declarations");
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
    FieldParser fields = statements.expressions.types.fields;
    Field receiver = in.at(Token.OPEN_PAREN) ? fields.receiver() : null;
    Name name = in.name();
    List<Field> typeParameters =
        receiver == null && in.accept(Token.OPEN_BRACKET)
            ? fields.typeParameters(in.name(), null)
            : List.of();
    Signature signature = fields.signature(in.site(start));
    if (in.at(Token.SEMICOLON)) {
      throw in.error(
          name.site(),
          "missing function body: " + SourceError.outside("a function without a body"));
    }
    return new FunctionDeclaration(
        start, List.copyOf(pragmas), receiver, name, typeParameters, signature, statements.block());
  }

  private void refuseSharedVariable(Node node) {
    if (Pragmas.mayKeepLoopVariable(node)) {
      throw in.error(
          node.site(),
          SourceError.outside("a loop whose variable a //go:build line shares among iterations"));
    }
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
